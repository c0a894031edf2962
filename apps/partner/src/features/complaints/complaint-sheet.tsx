import type { ComplaintFile } from "@hamper/domain/complaints/complaint";
import { complaintReasonLabels } from "@hamper/domain/complaints/reasons";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { MessageSquare, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { CaseNotes } from "../../components/cases/case-notes.tsx";
import { CaseStatus } from "../../components/cases/case-status.tsx";
import { SelectField } from "../../components/form/fields.tsx";
import { CallLink, CustomerCell, Instant, ServicesCell } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { Fact, Facts, Section } from "../../components/section.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { Loaded } from "../../components/states.tsx";
import { toastFailure } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { useWrite } from "../../components/use-write.ts";
import { CloseButtons } from "./close-buttons.tsx";
import { refreshComplaints, setComplaintStatus, useComplaint, useComplaintOwners } from "./queries.ts";

export function ComplaintSheet({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useComplaint(id);
  const complaint = query.data;
  return (
    <Sheet
      title={complaint ? m.complaint_named({ ticket: complaint.ticketId }) : m.complaint_untitled()}
      badge={complaint && <CaseStatus status={complaint.status} />}
      onClose={onClose}
    >
      <Loaded query={query}>{(complaint) => <Details complaint={complaint} />}</Loaded>
    </Sheet>
  );
}

function Details({ complaint }: { complaint: ComplaintFile }): ReactNode {
  const { id, order, owner, status } = complaint;
  const params = { id };
  const colleagues = useComplaintOwners();

  const saved = m.panel_saved({ reference: complaint.ticketId });
  const setOwner = (ownerId: string, key: string): Promise<unknown> =>
    api("PUT /api/complaints/:id/owner", { params, body: { ownerId: ownerId || null }, key }).finally(
      refreshComplaints,
    );

  const reopen = useWrite({
    shown: status,
    send: (_, key) => setComplaintStatus(id, "open", key).finally(refreshComplaints),
    onMutate: () => status,
    onSuccess: (_answer, _press, earlier) =>
      offerUndo(saved, (key) => setComplaintStatus(id, earlier, key).finally(refreshComplaints)),
    onError: toastFailure,
  });
  const handTo = useWrite({
    shown: owner,
    send: setOwner,
    onMutate: () => owner?.id ?? "",
    onSuccess: (_answer, _press, earlier) => offerUndo(saved, (key) => setOwner(earlier, key)),
    onError: toastFailure,
  });
  const hasLeft = owner && !colleagues.some(({ id }) => id === owner.id);

  return (
    <>
      <Section title={complaintReasonLabels[complaint.reason]()}>
        <p dir="auto" className="wrap-anywhere whitespace-pre-line empty:hidden">
          {complaint.details}
        </p>
        <div className="flex flex-wrap gap-2">
          {status === "open" ? (
            <CloseButtons choose={() => [complaint]} />
          ) : (
            <Button icon={RotateCcw} busy={reopen.isPending} onClick={() => reopen.mutate()}>
              {m.complaint_reopen()}
            </Button>
          )}
          <Button asChild icon={MessageSquare}>
            <Link to="/chat" search={{ thread: order.id }}>
              {m.chat_open()}
            </Link>
          </Button>
        </div>
      </Section>
      <Section title={m.support_details()}>
        <Facts>
          <Fact label={m.customer()}>
            <div className="flex items-center gap-3">
              <CustomerCell order={order} />
              <CallLink order={order} />
            </div>
          </Fact>
          <Fact label={m.panel_untitled()}>
            <OrderLink order={order} />
          </Fact>
          <Fact label={m.service()}>
            <ServicesCell services={order.services} />
          </Fact>
          <Fact label={m.complaint_raised_by()}>
            <bdi>{complaint.raisedBy?.name ?? m.customer()}</bdi> · <Instant at={complaint.createdAt} />
          </Fact>
        </Facts>
        <SelectField
          label={m.complaint_owner()}
          className="max-w-64"
          value={handTo.isPending ? handTo.variables : (owner?.id ?? "")}
          onChange={(value) => handTo.mutate(value)}
          options={[
            { value: "", label: m.complaint_no_owner() },
            ...(hasLeft ? [{ value: owner.id, label: owner.name, disabled: true }] : []),
            ...colleagues.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      </Section>
      <Section title={m.complaint_notes()}>
        <CaseNotes
          key={complaint.id}
          caseId={complaint.id}
          notes={complaint.notes}
          label={m.history_note()}
          hint={m.complaint_notes_hint()}
          submitLabel={m.history_add_note()}
          onAdd={(body, key) =>
            api("POST /api/complaints/:id/notes", { params, body, key }).finally(refreshComplaints)
          }
        />
      </Section>
    </>
  );
}
