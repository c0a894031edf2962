import { noTerms, type Topic, topicLabels, topics } from "@hamper/domain/laundry-terms/clauses";
import { type Clause, type LaundryTerms, TermsPatch } from "@hamper/domain/laundry-terms/laundry-terms";
import { m } from "@hamper/messages";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type * as v from "valibot";
import { api } from "../../../api.ts";
import type { Fields } from "../../../components/form/binding.ts";
import { TextAreaField, TextField } from "../../../components/form/fields.tsx";
import { termsQuery } from "../../../components/laundry-terms/queries.ts";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { SettingsForm } from "../../../components/settings/settings-form.tsx";
import { Loaded } from "../../../components/states.tsx";
import { TermsHistory } from "./terms-history.tsx";

const hints: Record<Topic, () => string> = {
  liability: m.terms_liability_hint,
  uncollected: m.terms_uncollected_hint,
  privacy: m.terms_privacy_hint,
};

export function TermsPage(): ReactNode {
  const queryClient = useQueryClient();

  async function publish(
    changes: v.InferInput<typeof TermsPatch>,
    key: string,
    was: Partial<LaundryTerms>,
  ): Promise<void> {
    queryClient.setQueryData(
      termsQuery.queryKey,
      await api("PATCH /api/terms", { body: { ...changes, was }, key }),
    );
    queryClient.invalidateQueries({ queryKey: ["terms", "history"] });
  }

  return (
    <Page narrow title={m.terms_title()} description={m.terms_about()}>
      <Loaded query={useQuery(termsQuery)}>
        {(terms) => {
          const { liability, uncollected, privacy } = terms ?? noTerms;
          return (
            <SettingsForm saved={{ liability, uncollected, privacy }} schema={TermsPatch} onSave={publish}>
              {(fields) => (
                <>
                  {topics.map((topic) => (
                    <ClauseFields key={topic} topic={topic} field={fields.within(topic).field} />
                  ))}
                  <TermsHistory
                    onCopy={(earlier) => {
                      for (const topic of topics) fields.set(topic, earlier[topic]);
                    }}
                  />
                </>
              )}
            </SettingsForm>
          );
        }}
      </Loaded>
    </Page>
  );
}

function ClauseFields({ topic, field }: { topic: Topic; field: Fields<Clause>["field"] }): ReactNode {
  const link = { type: "url", placeholder: "https://", autoComplete: "off" };
  return (
    <Section title={topicLabels[topic]()}>
      <p className="-mt-2 text-muted">{hints[topic]()}</p>
      <fieldset
        aria-label={topicLabels[topic]()}
        className="grid min-w-0 gap-3 sm:grid-cols-2 [&_textarea]:field-sizing-content [&_textarea]:min-h-20"
      >
        <TextAreaField {...field("text")} rows={4} lang="en" label={m.terms_words_en()} />
        <TextAreaField {...field("textAr")} rows={4} lang="ar" dir="rtl" label={m.terms_words_ar()} />
        <TextField {...field("url")} {...link} label={m.terms_link_en()} />
        <TextField {...field("urlAr")} {...link} label={m.terms_link_ar()} />
      </fieldset>
    </Section>
  );
}
