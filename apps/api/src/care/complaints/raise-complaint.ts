import type { NewComplaint } from "@hamper/domain/complaints/complaint";
import { checkNewComplaint } from "@hamper/domain/complaints/complaint-rules";
import { checkReal } from "@hamper/domain/orders/practice";
import { and, eq, isNotNull, isNull } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { onlyRow } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { notify } from "../notifications/notify.ts";
import { type ComplaintRow, complaints } from "./tables.ts";

export type RaisedComplaint = { order: StoredOrder; complaint: ComplaintRow };

export const complaintRaised = defineEvent<RaisedComplaint>("complaint raised");

/** Opens a complaint about an order. Staff who raise one own it until they hand it on. */
export function raiseComplaint(
  installation: Installation,
  { partner, actor }: Caller,
  orderId: string,
  { reason, details }: NewComplaint,
): Promise<ComplaintRow> {
  const raisedById = actor.kind === "person" ? actor.id : null;
  return installation.db.transaction(async (tx) => {
    const order = await lockOrder(tx, partner.id, orderId);
    checkReal(order);
    const sameSide = (raisedById ? isNotNull : isNull)(complaints.raisedById);
    const earlier = await tx
      .select()
      .from(complaints)
      .where(and(eq(complaints.orderId, order.id), sameSide));
    checkNewComplaint(reason, earlier, !raisedById);

    const complaint = await tx
      .insert(complaints)
      .values({
        partnerId: partner.id,
        orderId: order.id,
        reason,
        details,
        status: "open",
        raisedById,
        ownerId: raisedById,
        createdAt: installation.now(),
      })
      .returning()
      .then(onlyRow);
    await publish(installation, tx, complaintRaised, { order, complaint });
    await notify(installation, tx, { partnerId: partner.id, kind: "complaint", by: actor, orderId });
    await announce(tx, { partnerId: partner.id, topic: "complaints", orderId: order.id });
    return complaint;
  });
}
