import { refundableFils, type TestPayment } from "@hamper/domain/cards/card";
import { referenceOf } from "@hamper/domain/orders/order";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { recordPayment } from "../payments/record-payment.ts";
import { chargeById, partnersCharge } from "./charges.ts";
import { refundsOf } from "./record-refund.ts";
import { cardCharges, cardRefunds } from "./tables.ts";

/** The payments made with test keys that still count towards an order, newest first. */
export async function listTestPayments(db: Database, partnerId: string): Promise<TestPayment[]> {
  const rows = await db
    .select({ charge: cardCharges, orderNumber: orders.number })
    .from(cardCharges)
    .innerJoin(orders, eq(orders.id, cardCharges.orderId))
    .where(
      and(eq(cardCharges.partnerId, partnerId), sql`${cardCharges.test} and ${cardCharges.status} = 'paid'`),
    )
    .orderBy(desc(cardCharges.position));
  const refunds = await refundsOf(
    db,
    rows.map(({ charge }) => charge.id),
  );
  return rows
    .map(({ charge, orderNumber }) => ({
      id: charge.id,
      orderId: charge.orderId,
      reference: referenceOf(orderNumber),
      amountFils: refundableFils(
        charge,
        refunds.filter(({ chargeId, status }) => chargeId === charge.id && status === "made"),
      ),
      at: charge.createdAt.toISOString(),
    }))
    .filter(({ amountFils }) => amountFils > 0);
}

/** Takes what is left of a test payment off its order. No money moved, so Stripe is not asked. Twice is once. */
export async function voidTestPayment(installation: Installation, caller: Caller, id: string): Promise<void> {
  const { db } = installation;
  const { partnerId, orderId, test } = await partnersCharge(db, caller.partner.id, id);
  await db.transaction(async (tx) => {
    const order = await lockOrder(tx, partnerId, orderId);
    const charge = await chargeById(tx, id);
    if (charge.status === "voided") return;
    if (!test || charge.status !== "paid") throw new Refusal("conflict", m.card_void_not_test());

    await tx.update(cardCharges).set({ status: "voided" }).where(eq(cardCharges.id, id));
    await tx
      .update(cardRefunds)
      .set({ status: "failed", note: null })
      .where(and(eq(cardRefunds.chargeId, id), eq(cardRefunds.status, "asked")));
    const amountFils = refundableFils(charge, await refundsOf(tx, [id]));
    const reversal = { kind: "refund", method: "online_card", stillOwed: true, mark: "void" } as const;
    if (amountFils > 0)
      await recordPayment(installation, tx, caller, order, { ...reversal, key: `${id} voided`, amountFils });
    await announce(tx, { partnerId, topic: "orders", orderId });
  });
}
