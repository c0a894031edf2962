import { type Restore, RestoreCheck, type RestoredSeries } from "@hamper/domain/backups/restore";
import { invoiceKindLabels, invoiceNumber } from "@hamper/domain/invoices/invoice";
import { serialIn } from "@hamper/domain/invoices/numbering";
import { describeMoment } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Banner } from "../../components/banner.tsx";
import { TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { restoreQuery } from "./queries.ts";

export function SerialsForm({ restore: { id, series, check } }: { restore: Restore }): ReactNode {
  const queryClient = useQueryClient();
  const usedAgain = series.filter((each) => each.usedAgain.length > 0);
  const form = useForm({
    // News of the check may come before its answer, and must not bring back what was typed for it.
    draft: `serials:${id}${check?.at ?? ""}`,
    initial: {
      lastSerials: series.map(({ kind, confirmed }) => ({
        kind,
        serial: confirmed > 0 ? invoiceNumber(kind, confirmed) : "",
      })),
    },
    schema: RestoreCheck,
    toRequest: ({ lastSerials }) => ({
      restoreId: id,
      lastSerials: lastSerials.map(({ kind, serial }) => ({ kind, serial: serialIn(serial) })),
    }),
    onSubmit: save,
  });

  async function save(body: RestoreCheck, { key }: Keyed): Promise<void> {
    const checked = await api("PUT /api/restore/check", { body, key });
    queryClient.setQueryData(restoreQuery.queryKey, checked);
  }

  return (
    <Form form={form}>
      <div className="grid gap-4 sm:grid-cols-2">
        {series.map(({ kind, inBackup }, index) => (
          <TextField
            key={kind}
            {...form.field(`lastSerials.${index}.serial`)}
            type="text"
            label={invoiceKindLabels[kind]()}
            hint={
              inBackup > 0 ? m.restore_in_backup({ number: invoiceNumber(kind, inBackup) }) : m.restore_none()
            }
          />
        ))}
      </div>
      {usedAgain.map((each) => (
        <Banner key={each.kind} tone="warning">
          {m.restore_used_again({ numbers: rangeOf(each) })}
        </Banner>
      ))}
      <div className="flex flex-wrap items-center gap-3">
        <SubmitButton variant={check ? "secondary" : "primary"}>
          {check ? m.restore_correct() : m.restore_confirm()}
        </SubmitButton>
        {check && (
          <p role="status" className="text-muted">
            {m.restore_checked({ name: check.by, moment: describeMoment(new Date(check.at)) })}
          </p>
        )}
      </div>
    </Form>
  );
}

function rangeOf({ kind, usedAgain }: RestoredSeries): string {
  const ends = new Set([Math.min(...usedAgain), Math.max(...usedAgain)]);
  return [...ends].map((serial) => invoiceNumber(kind, serial)).join(" – ");
}
