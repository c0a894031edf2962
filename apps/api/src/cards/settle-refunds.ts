import type { Actor } from "@hamper/domain/people/actor";
import { and, eq, inArray } from "drizzle-orm";
import type Stripe from "stripe";
import { type Database, onlyRow } from "../database/database.ts";
import { announce } from "../live/announce.ts";
import { lockOrder } from "../orders/find-orders.ts";
import { recordPayment } from "../payments/record-payment.ts";
import { people } from "../people/tables.ts";
import { type Charge, cardRefunds, type Refund } from "./tables.ts";
import { isRequestRefused, type Till } from "./till.ts";

type Answer = { key: string; amountFils: number; status: "made" | "failed" };

export function refundsOf(db: Database, chargeIds: string[]): Promise<Refund[]> {
  return db
    .select()
    .from(cardRefunds)
    .where(inArray(cardRefunds.chargeId, chargeIds))
    .orderBy(cardRefunds.createdAt);
}

/** Records every refund that Stripe has for a charge, whoever made it, then asks for those of ours that it lacks. */
export async function settleRefunds(till: Till, charge: Charge): Promise<void> {
  const { db, stripe } = till;
  if (!charge.paymentIntentId) return;
  const payment = { payment_intent: charge.paymentIntentId };
  const known = await stripe.refunds
    .list(payment)
    .autoPagingToArray({ limit: 1000 })
    .catch((error) => {
      // A payment that was taken through another Stripe account has no refunds in this one.
      if (isRequestRefused(error)) return [];
      throw error;
    });
  for (const refund of known.reverse()) await recordRefund(till, charge, answerOf(refund));

  for (const { id, key, amountFils, status } of await refundsOf(db, [charge.id])) {
    if (status !== "asked") continue;
    const answer = await stripe.refunds
      .create({ ...payment, amount: amountFils, metadata: { hamper_refund: key } }, { idempotencyKey: id })
      .then(answerOf, (error): Answer => {
        if (isRequestRefused(error)) return { key, amountFils, status: "failed" };
        throw error;
      });
    await recordRefund(till, charge, answer);
  }
}

/** A pending refund counts as made: the money is promised, and a later failure is posted back. */
function answerOf({ id, metadata, amount, status }: Stripe.Refund): Answer {
  const failed = status === "failed" || status === "canceled";
  return { key: metadata?.hamper_refund ?? id, amountFils: amount, status: failed ? "failed" : "made" };
}

/** A refund only moves on, from asked to made to failed, so an answer that is late or repeated changes nothing. */
function recordRefund(
  till: Till,
  { id: chargeId, orderId }: Charge,
  { key, amountFils, status }: Answer,
): Promise<void> {
  const { db, partner, now } = till;
  return db.transaction(async (tx) => {
    const order = await lockOrder(tx, partner.id, orderId);
    await tx
      .insert(cardRefunds)
      .values({ chargeId, key, amountFils, status: "asked", createdAt: now() })
      .onConflictDoNothing();
    const ours = and(eq(cardRefunds.chargeId, chargeId), eq(cardRefunds.key, key));
    const refund = await tx.select().from(cardRefunds).where(ours).then(onlyRow);
    if (refund.status === status || refund.status === "failed") return;
    await tx.update(cardRefunds).set({ status, note: null }).where(ours);

    const money = { method: "online_card", amountFils } as const;
    if (status === "made") {
      const caller = { partner, actor: await askerOf(tx, refund) };
      await recordPayment(till, tx, caller, order, {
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
        key: `${refund.id} returned`,
        alreadyTaken: true,
      } as const;
      await recordPayment(till, tx, { partner, actor: { kind: "system" } }, order, returned);
    }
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
