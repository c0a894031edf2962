import type { BulkClosing, BulkClosingReport, ComplaintDecision } from "@hamper/domain/complaints/complaint";
import { checkDecision } from "@hamper/domain/complaints/complaint-rules";
import { Refusal } from "@hamper/domain/refusal";
import { eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { lockComplaint } from "./lock-complaint.ts";
import { type ComplaintRow, complaintNotes, complaints } from "./tables.ts";

export const complaintDecided = defineEvent<{
  order: Pick<StoredOrder, "id" | "partnerId">;
  complaint: ComplaintRow;
}>("complaint decided");

/** Resolves, dismisses or reopens a complaint. Whoever decides one that has no owner becomes its owner. */
export function decideComplaint(
  installation: Installation,
  caller: Caller,
  id: string,
  { status, note, answer }: ComplaintDecision,
): Promise<void> {
  const authorId = personOf(caller).id;
  return installation.db.transaction(async (tx) => {
    const complaint = await lockComplaint(tx, caller.partner.id, id);
    checkDecision(complaint.status, status);

    const at = installation.now();
    await tx
      .update(complaints)
      .set({ status, closedAt: status === "open" ? null : at, ownerId: complaint.ownerId ?? authorId })
      .where(eq(complaints.id, id));
    const isShown = status !== "open" && complaint.raisedById === null;
    const words = { text: note, answer: isShown ? answer : "" };
    await tx.insert(complaintNotes).values({ complaintId: id, authorId, status, ...words, createdAt: at });
    const order = { id: complaint.orderId, partnerId: caller.partner.id };
    await publish(installation, tx, complaintDecided, { order, complaint: { ...complaint, status } });
    await announce(tx, { partnerId: caller.partner.id, topic: "complaints", orderId: complaint.orderId });
  });
}

/** Closes each on its own, so that one which a colleague has just closed does not stop the rest. */
export async function closeComplaints(
  installation: Installation,
  caller: Caller,
  { ids, ...decision }: BulkClosing,
): Promise<BulkClosingReport> {
  const report: BulkClosingReport = { closed: 0, skipped: [] };
  for (const id of new Set(ids)) {
    try {
      await decideComplaint(installation, caller, id, decision);
      report.closed += 1;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.skipped.push({ id, reason: error.message });
    }
  }
  return report;
}
