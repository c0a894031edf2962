import { complaintReasonLabels } from "@hamper/domain/complaints/reasons";
import type { ComplaintStatus } from "@hamper/domain/complaints/statuses";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useOrderLink } from "../order-link.ts";

const statusLabels: Record<ComplaintStatus, () => string> = {
  open: m.link_complaint_open,
  resolved: m.complaint_status_resolved,
  dismissed: m.link_complaint_closed,
};

export function ComplaintsCard(): ReactNode {
  return useOrderLink().complaints.map(({ ticketId, reason, details, status, answer }) => (
    <section key={ticketId} className="card stack tight screen-only">
      <div className="card-heading">
        <h2>{complaintReasonLabels[reason]()}</h2>
        <span className={`pill ${status}`}>{statusLabels[status]()}</span>
      </div>
      {details && (
        <p className="muted words" dir="auto">
          {details}
        </p>
      )}
      {answer && (
        <div>
          <strong>{m.link_complaint_answer()}</strong>
          <p className="words" dir="auto">
            {answer}
          </p>
        </div>
      )}
      <small>{m.complaint_named({ ticket: ticketId })}</small>
    </section>
  ));
}
