import { AllowedSites } from "@hamper/domain/embedding/allowed-sites";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { TextAreaField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { Section } from "../../../components/section.tsx";
import { saveSettings } from "../../../components/settings/queries.ts";
import { toast } from "../../../components/toast.tsx";

export function AllowedSitesForm({ saved }: { saved: string[] }): ReactNode {
  const form = useForm({
    draft: "allowed-sites",
    initial: { allowedSites: saved },
    live: true,
    schema: v.object({ allowedSites: AllowedSites }),
    toRequest: sitesIn,
    onSubmit: (sites, { was, key }) =>
      saveSettings({ ...sites, was: sitesIn(was) }, key).then(() => toast.success(m.settings_saved())),
  });
  return (
    <div className="card">
      <Section title={m.embed_sites()}>
        <Form stays form={form}>
          <TextAreaField
            {...form.field("allowedSites")}
            value={form.values.allowedSites.join("\n")}
            onChange={(typed) => form.set("allowedSites", typed.split("\n"))}
            label={m.embed_sites_label()}
            hint={m.embed_sites_hint()}
            dir="ltr"
            spellCheck={false}
            autoCapitalize="none"
          />
          <SubmitButton variant="secondary" className="justify-self-end">
            {m.save_changes()}
          </SubmitButton>
        </Form>
      </Section>
    </div>
  );
}

/** The form holds lines as they are typed, so that it merges line by line. */
function sitesIn({ allowedSites }: { allowedSites: string[] }): { allowedSites: string[] } {
  return { allowedSites: allowedSites.join(" ").match(/[^\s,]+/g) ?? [] };
}
