import { type CardRefundRequest, refundableFils } from "@hamper/domain/cards/card";
import { isLive } from "@hamper/domain/cards/stripe-keys";
import { formatAed } from "@hamper/domain/money/fils";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import Stripe from "stripe";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { chargeById, partnersCharge } from "./charges.ts";
import { refundsOf } from "./record-refund.ts";
import { settleRefunds } from "./settle-refunds.ts";
import { requireStripeConnection } from "./stripe-connection.ts";
import { waitIfStopped } from "./stripe-errors.ts";
import { cardRefunds } from "./tables.ts";

/** Saves the refund, then asks Stripe. If no answer comes, it waits and is followed up: it is never asked for twice. */
export async function refundCharge(
  installation: Installation,
  caller: Caller,
  chargeId: string,
  { key, amountFils, note, expectedRefundableFils }: CardRefundRequest,
): Promise<void> {
  const { db, now } = installation;
  const charge = await partnersCharge(db, caller.partner.id, chargeId);
  const connection = await requireStripeConnection(installation, caller.partner);
  if (charge.test && isLive(connection.account.publishableKey))
    throw new Refusal("conflict", m.card_refund_of_test());

  await db.transaction(async (tx) => {
    await lockOrder(tx, charge.partnerId, charge.orderId);
    const earlier = await refundsOf(tx, [chargeId]);
    const same = earlier.find((refund) => refund.key === key);
    if (same?.amountFils === amountFils) return;
    if (same) throw new Refusal("idempotency_mismatch", m.payment_key_used());
    const leftFils = refundableFils(await chargeById(tx, chargeId), earlier);
    if (leftFils !== (expectedRefundableFils ?? leftFils))
      throw new Refusal("stale_version", m.stale_version());
    if (amountFils > leftFils)
      throw new Refusal(
        "conflict",
        m.payment_refund_above_paid({ amount: formatAed(leftFils) }),
        "amountFils",
      );
    const personId = personOf(caller).id;
    await tx
      .insert(cardRefunds)
      .values({ chargeId, key, amountFils, note, personId, status: "asked", createdAt: now() });
  });

  await settleRefunds(connection, charge).catch((error) => {
    if (!(error instanceof Stripe.errors.StripeError)) waitIfStopped(error);
  });
  const refund = (await refundsOf(db, [chargeId])).find((other) => other.key === key);
  if (refund?.status === "failed") throw new Refusal("conflict", m.card_refund_failed());
}
