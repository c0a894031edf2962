import { chargeDelaySeconds, payableFils } from "@hamper/domain/cards/charging";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { partnerById } from "../../identity/partners/partner.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue, type Job } from "../../platform/jobs/job.ts";
import { isUnopposed } from "./charge-holds.ts";
import { chargeSavedCard } from "./charge-saved-card.ts";
import { openChargeOf } from "./charges.ts";
import { cardOf } from "./find-cards.ts";
import { settleCharge, withdrawCharge } from "./settle-charge.ts";
import { findStripeConnection, type StripeConnection } from "./stripe-connection.ts";
import { failInOurWords, waitIfStopped } from "./stripe-errors.ts";

/** Brings an order's card payment into line with the order. It can be run at any time, and any number of times. */
export const collectPayment: Job<{ partnerId: string; orderId: string }> = {
  name: "collect-payment",
  options: { expireInSeconds: 180, retryLimit: 5, retryDelay: 30, retryBackoff: true },
  async run(installation, { partnerId, orderId }): Promise<void> {
    const connection = await findStripeConnection(
      installation,
      await partnerById(installation.db, partnerId),
    );
    if (connection) await collect(connection, orderId).catch(waitIfStopped).catch(failInOurWords);
  },
};

export async function collect(connection: StripeConnection, orderId: string): Promise<void> {
  const { db, partner, now } = connection;
  const order = await findOrder(db, partner.id, orderId);
  const card = await cardOf(db, orderId);
  const open = await openChargeOf(db, orderId);
  if (open && (await settleCharge(connection, open)) === "open") {
    const stillWanted =
      open.kind === "checkout"
        ? open.stripeId || isRecent(open, now())
        : card && (await isUnopposed(db, order, now()));
    if (!stillWanted || open.amountFils !== payableFils(order)) await withdrawCharge(connection, open);
  }
  if (card) await chargeSavedCard(connection, order, card);
}

/** A checkout that Stripe has not made by now never will be. */
function isRecent({ createdAt }: { createdAt: Date }, now: Date): boolean {
  return now.getTime() - createdAt.getTime() < 60_000;
}

/** The office's own decision, so it waits neither for a driver's undo nor for a complaint. */
export async function chargeNow(connection: StripeConnection, orderId: string): Promise<void> {
  const { db, partner } = connection;
  const order = await findOrder(db, partner.id, orderId);
  const card = await cardOf(db, orderId);
  if (!card) throw new Refusal("conflict", m.card_none_saved());
  if (!isHandedOver(order.stage)) throw new Refusal("conflict", m.card_not_handed_over());
  if (payableFils(order) === 0) throw new Refusal("conflict", m.card_nothing_to_pay());
  const open = await openChargeOf(db, orderId);
  if (open && (open.kind === "checkout" || open.amountFils !== payableFils(order)))
    await withdrawCharge(connection, open);
  await chargeSavedCard(connection, order, card, { asked: true });
}

/** A handover leads to the saved card's charge, and a new balance ends a payment that asks for the old one. */
export async function collectAfterChange(
  installation: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  if (!before) return;
  const data = { partnerId: after.partnerId, orderId: after.id };
  const newBalance = payableFils(after) !== payableFils(before);
  const fallsDue =
    isHandedOver(after.stage) && payableFils(after) > 0 && (newBalance || !isHandedOver(before.stage));
  if (fallsDue && (await cardOf(tx, after.id)))
    await enqueue(installation, tx, collectPayment, data, { afterSeconds: chargeDelaySeconds });
  if (newBalance && (await openChargeOf(tx, after.id))) await enqueue(installation, tx, collectPayment, data);
}
