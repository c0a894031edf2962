import { BulkClosing, type BulkClosingReport, type Complaint } from "@hamper/domain/complaints/complaint";
import { type ComplaintOutcome, complaintOutcomes } from "@hamper/domain/complaints/statuses";
import { m } from "@hamper/messages";
import { Ban, Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Button } from "../../components/button.tsx";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { TextAreaField } from "../../components/fields.tsx";
import { Form, SubmitButton } from "../../components/form.tsx";
import { useComplaintChange } from "./queries.ts";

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

type Props = { complaints: Complaint[]; onClosed?: () => void };

/** Resolve and Dismiss, for one complaint or many. */
export function CloseButtons({ complaints, onClosed }: Props): ReactNode {
  const [closing, setClosing] = useState<Closing>();
  return (
    <>
      {complaintOutcomes.map((status) => (
        <Button
          key={status}
          icon={outcomes[status].icon}
          disabled={complaints.length === 0}
          onClick={() => setClosing({ status, complaints })}
        >
          {outcomes[status].verb()}
        </Button>
      ))}
      {closing && <CloseDialog {...closing} onClosed={onClosed} onClose={() => setClosing(undefined)} />}
    </>
  );
}

function CloseDialog({
  status,
  complaints,
  onClosed,
  onClose,
}: Closing & Props & { onClose: () => void }): ReactNode {
  const change = useComplaintChange();
  const words = outcomes[status];
  const [first, second] = complaints;

  async function close(request: unknown): Promise<void> {
    const { closed, skipped } = await change<BulkClosingReport>("POST", "/api/complaints/close", request);
    const done = words.report({ count: closed });
    toast(skipped.length > 0 ? m.complaint_skipped_report({ done, count: skipped.length }) : done, {
      description: skipped.map(({ id, reason }) => (
        <p key={id}>
          {complaints.find((complaint) => complaint.id === id)?.ticketId}: {reason}
        </p>
      )),
    });
    onClosed?.();
    onClose();
  }

  return (
    <Dialog
      title={
        first && !second
          ? words.askOne({ ticket: first.ticketId })
          : words.askMany({ count: complaints.length })
      }
      description={words.effect()}
      onClose={onClose}
    >
      <Form
        schema={BulkClosing}
        read={({ note }) => ({ ids: complaints.map(({ id }) => id), status, note })}
        onSubmit={close}
      >
        <TextAreaField name="note" label={m.complaint_closing_note()} dir="auto" />
        <DialogActions>
          <SubmitButton>{words.verb()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
