import { type SnippetKind, type SnippetOptions, snippetOf } from "@hamper/domain/embedding/snippet";
import type { Settings } from "@hamper/domain/partners/settings";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import { type ReactNode, useMemo, useState } from "react";
import { useAccount } from "../../../account/queries.ts";
import { CopyField } from "../../../components/copy-field.tsx";
import { Section } from "../../../components/section.tsx";
import { TrialSnippetNotice } from "../../../components/trial-snippet-notice.tsx";
import { KindChoice } from "./kind-choice.tsx";
import { OptionFields } from "./option-fields.tsx";
import { Preview } from "./preview.tsx";

export function SnippetBuilder({ settings }: { settings: Settings }): ReactNode {
  const { origin, searchParams } = new URL(useAccount().iframeUrl);
  const [kind, setKind] = useState<SnippetKind>("iframe");
  const [chosen, setChosen] = useState<SnippetOptions>({
    partner: searchParams.get("partner") ?? "",
    lang: getLocale() === "en" ? "" : getLocale(),
    label: "",
    autoHeight: true,
  });

  const options = useMemo(
    () => ({
      ...chosen,
      label: chosen.label.trim() || m.site_book(),
      // The floating button is drawn before the widget loads, so it has to be told the brand's colour.
      colour: chosen.colour ?? (kind === "floating" ? settings.brandColour : undefined),
    }),
    [chosen, kind, settings.brandColour],
  );

  return (
    <div className="card">
      <Section title={m.embed_appearance()}>
        <KindChoice value={kind} onChange={setKind} />
        <OptionFields
          kind={kind}
          settings={settings}
          value={chosen}
          onChange={(change) => setChosen({ ...chosen, ...change })}
        />
      </Section>
      <Section title={m.embed_code()}>
        <TrialSnippetNotice />
        <CopyField
          label={m.embed_snippet()}
          hint={m.embed_snippet_hint()}
          value={snippetOf(origin, kind, options)}
        />
      </Section>
      <Section title={m.embed_preview()}>
        <Preview kind={kind} options={options} />
      </Section>
    </div>
  );
}
