import type { ChargeStatus } from "@hamper/domain/cards/card";
import { and, eq, isNull } from "drizzle-orm";
import type Stripe from "stripe";
import type { Partner } from "../../identity/partners/partner.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import { announce } from "../../platform/live/announce.ts";
import { recordPayment } from "../payments/record-payment.ts";
import { askStripe } from "./ask-stripe.ts";
import { isOpen, markOf, openChargeOf } from "./charges.ts";
import { idOf, type StripeConnection } from "./stripe-connection.ts";
import { blamesAccount, isMissing, isRequestRefused } from "./stripe-errors.ts";
import { type Charge, cardCharges } from "./tables.ts";

export type Outcome = { status: ChargeStatus; paymentIntentId?: string; code?: string | null };

export type FailedCharge = { partner: Partner; order: StoredOrder };

/** A card was declined, or needs its holder, so the order is still to be paid. */
export const chargeFailed = defineEvent<FailedCharge>("charge failed");

/** Asks Stripe how a charge stands, and records it if it has ended. Nothing else is believed, not even a webhook. */
export async function settleCharge(connection: StripeConnection, charge: Charge): Promise<ChargeStatus> {
  const { stripeId, kind, status } = charge;
  if (status !== "open" || !stripeId) return status;
  const outcome = await askStripe(connection, (stripe) =>
    kind === "checkout"
      ? stripe.checkout.sessions.retrieve(stripeId).then(outcomeOfSession)
      : stripe.paymentIntents.retrieve(stripeId).then(outcomeOfIntent),
  ).catch((error): Outcome => {
    // It was begun with the keys of another account, or of the other mode.
    if (isMissing(error)) return { status: "withdrawn" };
    throw error;
  });
  if (outcome.status !== "open") await closeCharge(connection, charge, outcome);
  return outcome.status;
}

/** Makes sure that a charge can take no more money. If it is too late for that, the payment is recorded. */
export async function withdrawCharge(connection: StripeConnection, charge: Charge): Promise<void> {
  const { db } = connection;
  const { kind, stripeId } = charge;
  if (!stripeId) {
    await db
      .update(cardCharges)
      .set({ status: "withdrawn" })
      .where(and(eq(cardCharges.id, charge.id), isOpen, isNull(cardCharges.stripeId)));
    const boundMeanwhile = await openChargeOf(db, charge.orderId);
    return boundMeanwhile?.id === charge.id ? withdrawCharge(connection, boundMeanwhile) : undefined;
  }
  await askStripe<unknown>(connection, (stripe) =>
    kind === "checkout" ? stripe.checkout.sessions.expire(stripeId) : stripe.paymentIntents.cancel(stripeId),
  ).catch((error) => {
    if (!isRequestRefused(error)) throw error;
  });
  await settleCharge(connection, charge);
}

/** Whoever gets here first posts the payment, or tells the customer. Everyone after finds the charge closed. */
export function closeCharge(
  connection: StripeConnection,
  { id, orderId }: Charge,
  outcome: Outcome,
): Promise<void> {
  const { db, partner } = connection;
  return db.transaction(async (tx) => {
    const order = await lockOrder(tx, partner.id, orderId);
    const [closed] = await tx
      .update(cardCharges)
      .set(outcome)
      .where(and(eq(cardCharges.id, id), isOpen))
      .returning();
    if (!closed) return;
    if (outcome.status === "paid") {
      const caller = {
        partner,
        actor: { kind: closed.kind === "checkout" ? "customer" : "system" },
      } as const;
      const payment = { kind: "payment", method: "online_card", alreadyTaken: true } as const;
      await recordPayment(connection, tx, caller, order, {
        ...payment,
        key: id,
        amountFils: closed.amountFils,
        mark: markOf(closed),
      });
    } else if (outcome.status !== "withdrawn") {
      await publish(connection, tx, chargeFailed, { partner, order });
    }
    await announce(tx, { partnerId: partner.id, topic: "orders", orderId });
  });
}

function outcomeOfIntent({ id, status, last_payment_error: error }: Stripe.PaymentIntent): Outcome {
  if (status === "succeeded") return { status: "paid", paymentIntentId: id };
  if (status === "canceled") return { status: "withdrawn" };
  if (status === "requires_action" || [error?.code, error?.decline_code].includes("authentication_required"))
    return { status: "authentication" };
  if (status !== "requires_payment_method") return { status: "open" };
  // The card has not been tried, so a new charge follows.
  if (error?.type === "api_error" || blamesAccount(error?.code)) return { status: "withdrawn" };
  return error?.type === "invalid_request_error"
    ? { status: "refused", code: error.code }
    : { status: "declined" };
}

function outcomeOfSession({ status, payment_status, payment_intent }: Stripe.Checkout.Session): Outcome {
  if (payment_status === "paid") return { status: "paid", paymentIntentId: idOf(payment_intent) };
  return { status: status === "expired" ? "withdrawn" : "open" };
}
