import {
  type BulkClosingReport,
  type Complaint,
  ComplaintDecision,
  closingBatchSize,
} from "@hamper/domain/complaints/complaint";
import { type ComplaintOutcome, complaintOutcomes } from "@hamper/domain/complaints/statuses";
import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import { Ban, Check } from "lucide-react";
import type { ReactNode } from "react";
import type * as v from "valibot";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { TextAreaField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { toast, toastFailure } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { refreshComplaints, setComplaintStatus } from "./queries.ts";

const outcomes = {
  resolved: {
    icon: Check,
    verb: m.complaint_resolve,
    askOne: m.complaint_resolve_title,
    askMany: m.complaint_resolve_many,
    effect: m.complaint_resolve_effect,
    report: m.complaint_resolved_report,
  },
  dismissed: {
    icon: Ban,
    verb: m.complaint_dismiss,
    askOne: m.complaint_dismiss_title,
    askMany: m.complaint_dismiss_many,
    effect: m.complaint_dismiss_effect,
    report: m.complaint_dismissed_report,
  },
};

/** The complaints are fixed as the dialog opens, so one that arrives meanwhile is not closed unseen. */
type Closing = { status: ComplaintOutcome; complaints: Complaint[] };

type Props = { choose: () => Complaint[] | Promise<Complaint[]>; disabled?: boolean; onClosed?: () => void };

/** Resolve and Dismiss, for one complaint or many. */
export function CloseButtons({ choose, disabled, onClosed }: Props): ReactNode {
  const choosing = useMutation({
    mutationFn: async (status: ComplaintOutcome): Promise<Closing> => ({
      status,
      complaints: await choose(),
    }),
    onSuccess: ({ complaints }) => complaints.length === 0 && toast(m.complaint_none_open()),
    onError: toastFailure,
  });
  return (
    <>
      {complaintOutcomes.map((status) => (
        <Button
          key={status}
          icon={outcomes[status].icon}
          disabled={disabled}
          busy={choosing.isPending && choosing.variables === status}
          onClick={() => choosing.mutate(status)}
        >
          {outcomes[status].verb()}
        </Button>
      ))}
      {choosing.data && choosing.data.complaints.length > 0 && (
        <CloseDialog {...choosing.data} onClosed={onClosed} onClose={choosing.reset} />
      )}
    </>
  );
}

function CloseDialog({
  status,
  complaints,
  onClosed,
  onClose,
}: Closing & Pick<Props, "onClosed"> & { onClose: () => void }): ReactNode {
  const words = outcomes[status];
  const [first, second] = complaints;
  const readers = complaints.filter(({ raisedBy }) => !raisedBy).length;
  const form = useForm({
    draft: `complaints-${status}:${complaints.map(({ id }) => id).toSorted()}`,
    initial: { status, note: "", answer: "" },
    schema: ComplaintDecision,
    onSubmit: close,
  });

  async function close(
    { note, answer }: v.InferInput<typeof ComplaintDecision>,
    { key }: Keyed,
  ): Promise<void> {
    const reports: BulkClosingReport[] = [];
    for (let sent = 0; sent < complaints.length; sent += closingBatchSize) {
      const ids = complaints.slice(sent, sent + closingBatchSize).map(({ id }) => id);
      const body = { status, note, answer, ids };
      reports.push(
        await api("POST /api/complaints/close", { body, key: `${key}-${sent}` }).finally(refreshComplaints),
      );
    }
    const closed = reports.reduce((sum, report) => sum + report.closed, 0);
    const done = words.report({ count: closed });
    const count = complaints.length - closed;
    // Only open ones were sent, so a colleague must have closed the rest meanwhile.
    const said = count > 0 ? m.complaint_skipped_report({ done, count }) : done;
    const skipped = reports.flatMap((report) => report.skipped.map(({ id }) => id));
    const ours = complaints.filter(({ id }) => !skipped.includes(id));
    if (closed > 0) offerUndo(said, (undoKey) => reopen(ours, undoKey).finally(refreshComplaints));
    else toast(said);
    onClosed?.();
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={
        first && !second
          ? words.askOne({ ticket: first.ticketId })
          : words.askMany({ count: complaints.length })
      }
      description={words.effect()}
      submitLabel={words.verb()}
      onClose={onClose}
    >
      {readers > 0 && (
        <TextAreaField
          {...form.field("answer")}
          label={m.complaint_answer()}
          hint={second ? m.complaint_answer_hint_many({ count: readers }) : m.complaint_answer_hint()}
        />
      )}
      <TextAreaField
        {...form.field("note")}
        label={m.complaint_closing_note()}
        hint={m.complaint_closing_note_hint()}
        rows={2}
      />
    </FormDialog>
  );
}

async function reopen(complaints: Complaint[], key: string): Promise<void> {
  for (const [index, { id }] of complaints.entries()) await setComplaintStatus(id, "open", `${key}-${index}`);
}
