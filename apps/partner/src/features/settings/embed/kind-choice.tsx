import type { SnippetKind } from "@hamper/domain/embedding/snippet";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Radio } from "../../../components/form/choices.tsx";

const kinds = [
  { kind: "iframe", label: m.embed_iframe, hint: m.embed_iframe_hint },
  { kind: "inline", label: m.embed_inline, hint: m.embed_inline_hint },
  { kind: "popup", label: m.embed_popup, hint: m.embed_popup_hint },
  { kind: "floating", label: m.embed_floating, hint: m.embed_floating_hint },
] as const;

type Props = { value: SnippetKind; onChange: (kind: SnippetKind) => void };

export function KindChoice({ value, onChange }: Props): ReactNode {
  return (
    <fieldset className="grid gap-2 sm:grid-cols-2">
      <legend className="sr-only">{m.embed_kind()}</legend>
      {kinds.map(({ kind, label, hint }) => (
        <Radio
          key={kind}
          className="grid cursor-pointer grid-cols-[auto_1fr] content-start items-center gap-x-2.5 rounded-md border p-3 hover:bg-canvas has-checked:border-brand-text"
          name="kind"
          option={kind}
          value={value}
          onChange={onChange}
        >
          <span className="font-medium">{label()}</span>
          <span className="col-start-2 text-muted text-xs">{hint()}</span>
        </Radio>
      ))}
    </fieldset>
  );
}
