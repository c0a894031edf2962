import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import { complaintTicketId } from "./complaint.ts";
import type { ComplaintReason } from "./reasons.ts";
import type { ComplaintStatus } from "./statuses.ts";

const maxCustomerComplaints = 5;

type Earlier = { number: number; reason: ComplaintReason; status: ComplaintStatus };

/**
 * `earlier` holds what the same side, customer or office, has already raised about the order.
 * Refusing a second open complaint for one reason also makes a repeated tap harmless.
 */
export function checkNewComplaint(reason: ComplaintReason, earlier: Earlier[], byCustomer: boolean): void {
  const twin = earlier.find((complaint) => complaint.status === "open" && complaint.reason === reason);
  if (twin) {
    throw new Refusal("conflict", m.complaint_repeated({ ticket: complaintTicketId(twin.number) }), "reason");
  }
  if (byCustomer && earlier.length >= maxCustomerComplaints) {
    throw new Refusal("conflict", m.complaint_too_many({ limit: maxCustomerComplaints }));
  }
}

/** An open complaint is closed, and a closed one reopened. Nobody overwrites a colleague's decision unseen. */
export function checkDecision(current: ComplaintStatus, next: ComplaintStatus): void {
  if ((current === "open") !== (next === "open")) return;
  throw new Refusal(
    "status_conflict",
    current === "open" ? m.complaint_already_open() : m.complaint_already_closed(),
  );
}
