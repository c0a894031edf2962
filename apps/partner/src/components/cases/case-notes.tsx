import { type ComplaintNote, NewComplaintNote } from "@hamper/domain/complaints/complaint";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Avatar } from "../avatar.tsx";
import { TextAreaField } from "../form/fields.tsx";
import { Form, SubmitButton } from "../form/form.tsx";
import { useForm } from "../form/use-form.ts";
import { Instant } from "../orders/cells.tsx";

const decisions = {
  open: m.care_marked_open,
  resolved: m.care_marked_resolved,
  dismissed: m.complaint_status_dismissed,
};

type Props = {
  caseId: string;
  notes: (Omit<ComplaintNote, "answer"> & { answer?: string })[];
  label: string;
  hint?: string;
  submitLabel: string;
  onAdd: (note: { text?: string | null }, key: string) => Promise<unknown>;
};

/** What colleagues wrote and decided about a complaint or a ticket, and a box to add to it. */
export function CaseNotes({ caseId, notes, label, hint, submitLabel, onAdd }: Props): ReactNode {
  const form = useForm({
    draft: `case-note:${caseId}`,
    initial: { text: "" },
    schema: NewComplaintNote,
    onSubmit: (note, { key }) => onAdd(note, key),
    resetOnSuccess: true,
  });
  return (
    <>
      <ol className="grid gap-4 empty:hidden">
        {notes.map(({ id, author, status, text, answer, createdAt }) => (
          <li key={id} className="flex gap-2.5">
            <Avatar name={author} />
            <div className="wrap-anywhere grid min-w-0 flex-1 gap-0.5">
              <p className="text-muted text-xs leading-6">
                <bdi className="font-medium text-ink">{author}</bdi> · <Instant at={createdAt} />
              </p>
              {status && <p className="font-medium">{decisions[status]()}</p>}
              <p dir="auto" className="whitespace-pre-line empty:hidden">
                {text}
              </p>
              {answer && (
                <div className="mt-1 rounded-sm bg-sunken px-3 py-2">
                  <p className="text-muted text-xs">{m.complaint_answer()}</p>
                  <p dir="auto" className="whitespace-pre-line">
                    {answer}
                  </p>
                </div>
              )}
            </div>
          </li>
        ))}
      </ol>
      <Form form={form} className="grid gap-2">
        <TextAreaField hideLabel {...form.field("text")} label={label} hint={hint} rows={2} />
        <SubmitButton variant="secondary" className="justify-self-end">
          {submitLabel}
        </SubmitButton>
      </Form>
    </>
  );
}
