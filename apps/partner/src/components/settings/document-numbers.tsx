import { invoiceKindLabels, invoiceNumber } from "@hamper/domain/invoices/invoice";
import { type DocumentSeries, Serial, serialIn } from "@hamper/domain/invoices/numbering";
import { m } from "@hamper/messages";
import { queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { api } from "../../api.ts";
import { aboutOthers, TextField } from "../form/fields.tsx";
import { Form, SubmitButton } from "../form/form.tsx";
import { useForm } from "../form/use-form.ts";
import { Section } from "../section.tsx";
import { Loaded } from "../states.tsx";
import { toast } from "../toast.tsx";
import { LeaveWarning } from "./leave-warning.tsx";

const numbersQuery = queryOptions({
  queryKey: ["books", "numbers"],
  queryFn: () => api("GET /api/document-numbers"),
});

/** What each kind's next number is, and until its first document, where the old system's ended. */
export function DocumentNumbers(): ReactNode {
  return (
    <div className="card">
      <Section title={m.switch_numbers_title()}>
        <Loaded query={useQuery(numbersQuery)}>{(all) => <NumbersForm all={all} />}</Loaded>
      </Section>
    </div>
  );
}

function NumbersForm({ all }: { all: DocumentSeries[] }): ReactNode {
  const queryClient = useQueryClient();
  const open = all.filter(({ firstNumber }) => !firstNumber);
  const form = useForm({
    draft: "document-numbers",
    initial: Object.fromEntries(
      all.map(({ kind, lastSerial }) => [kind, lastSerial ? String(lastSerial) : ""]),
    ),
    live: true,
    schema: v.object(
      Object.fromEntries(
        open.map(({ kind }) => [kind, v.optional(v.pipe(v.string(), v.transform(serialIn), Serial))]),
      ),
    ),
    toRequest: (_, changes) => changes,
    async onSubmit(_, { parsed, key }): Promise<void> {
      const lastSerials = open.flatMap(({ kind }) =>
        parsed[kind] === undefined ? [] : { kind, serial: parsed[kind] },
      );
      await api("PUT /api/document-numbers", { body: { lastSerials }, key }).finally(() =>
        queryClient.invalidateQueries(numbersQuery),
      );
      toast.success(m.settings_saved());
    },
  });
  const isUnsaved = open.some(({ kind, lastSerial }) => serialIn(form.values[kind] ?? "") !== lastSerial);

  return (
    <Form stays form={form}>
      <p className="text-muted">{open.length > 0 ? m.switch_numbers_about() : m.switch_numbers_fixed()}</p>
      <div className="grid gap-3 sm:grid-cols-3">
        {all.map(({ kind, firstNumber, nextNumber }) => {
          const typed = serialIn(form.values[kind] ?? "");
          const next = firstNumber || !v.is(Serial, typed) ? nextNumber : invoiceNumber(kind, typed + 1);
          const hint = m.switch_numbers_next({ number: `\u2066${next}\u2069` });
          return (
            <TextField
              key={kind}
              {...aboutOthers}
              {...form.field(kind)}
              inputMode="numeric"
              disabled={firstNumber !== null}
              label={m.switch_numbers_last({ kind: invoiceKindLabels[kind]() })}
              hint={
                firstNumber
                  ? `${hint} ${m.switch_numbers_since({ number: `\u2066${firstNumber}\u2069` })}`
                  : hint
              }
            />
          );
        })}
      </div>
      {open.length > 0 && (
        <SubmitButton variant={isUnsaved ? "primary" : "secondary"} className="justify-self-end">
          {m.switch_numbers_save()}
        </SubmitButton>
      )}
      {isUnsaved && <LeaveWarning />}
    </Form>
  );
}
