import type { Actor } from "@hamper/domain/people/actor";
import { and, eq, inArray } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import { announce } from "../../platform/live/announce.ts";
import { returnKey } from "../payments/add-entry.ts";
import { recordPayment } from "../payments/record-payment.ts";
import { chargeById, markOf } from "./charges.ts";
import type { StripeConnection } from "./stripe-connection.ts";
import { type Charge, cardRefunds, type Refund } from "./tables.ts";

export type RefundAnswer = { key: string; amountFils: number; status: "made" | "failed" };

/** Stripe would not make a refund, or the bank sent it back, so the customer has not had their money. */
export const refundFailed = defineEvent<{ order: StoredOrder }>("refund failed");

export function refundsOf(db: Database, chargeIds: string[]): Promise<Refund[]> {
  return db
    .select()
    .from(cardRefunds)
    .where(inArray(cardRefunds.chargeId, chargeIds))
    .orderBy(cardRefunds.createdAt);
}

/** A refund only moves on, from asked to made to failed, so an answer that is late or repeated changes nothing. */
export function recordRefund(
  connection: StripeConnection,
  { id: chargeId, orderId }: Charge,
  { key, amountFils, status }: RefundAnswer,
): Promise<void> {
  const { db, partner, now } = connection;
  return db.transaction(async (tx) => {
    const order = await lockOrder(tx, partner.id, orderId);
    const charge = await chargeById(tx, chargeId);
    if (charge.status === "voided") return;
    await tx
      .insert(cardRefunds)
      .values({ chargeId, key, amountFils, status: "asked", createdAt: now() })
      .onConflictDoNothing();
    const ours = and(eq(cardRefunds.chargeId, chargeId), eq(cardRefunds.key, key));
    const refund = await tx.select().from(cardRefunds).where(ours).then(onlyRow);
    if (refund.status === status || refund.status === "failed") return;
    await tx.update(cardRefunds).set({ status, note: null }).where(ours);

    const money = { method: "online_card", amountFils, mark: markOf(charge) } as const;
    if (status === "made") {
      const caller = { partner, actor: await askerOf(tx, refund) };
      await recordPayment(connection, tx, caller, order, {
        ...money,
        kind: "refund",
        key: refund.id,
        note: refund.note ?? "",
      });
    } else if (refund.status === "made") {
      // The bank sent it back, so the laundry holds the money again and owes it to the customer.
      const returned = {
        ...money,
        kind: "payment",
        key: returnKey(refund.id),
        alreadyTaken: true,
      } as const;
      await recordPayment(connection, tx, { partner, actor: { kind: "system" } }, order, returned);
    }
    if (status === "failed") await publish(connection, tx, refundFailed, { order });
    await announce(tx, { partnerId: partner.id, topic: "orders", orderId });
  });
}

async function askerOf(tx: Database, { personId }: Refund): Promise<Actor> {
  if (!personId) return { kind: "system" };
  const { role } = await tx
    .select({ role: people.role })
    .from(people)
    .where(eq(people.id, personId))
    .then(onlyRow);
  return { kind: "person", id: personId, role };
}
