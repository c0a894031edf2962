import { isChargeDue } from "@hamper/domain/cards/charging";
import { referenceOf } from "@hamper/domain/orders/order";
import Stripe from "stripe";
import type { StoredOrder } from "../orders/stored-order.ts";
import { bindCharge, openCharge } from "./charges.ts";
import { closeCharge, settleCharge } from "./settle-charge.ts";
import type { Card, Charge } from "./tables.ts";
import { isRequestRefused, type Till } from "./till.ts";

/** A saved card is tried once by itself. Trying it again is for a person to ask. */
export function wasTried(charges: Charge[]): boolean {
  return charges.some(
    ({ kind, status }) => status === "paid" || (kind === "saved_card" && status !== "withdrawn"),
  );
}

/**
 * Makes the PaymentIntent, stores its id, and only then confirms it. Stripe lets an intent succeed once, so a
 * repeat cannot charge twice, even after Stripe has forgotten the idempotency key.
 */
export async function chargeSavedCard(
  till: Till,
  order: StoredOrder,
  card: Card,
  { again = false } = {},
): Promise<void> {
  const opened = await openCharge(
    till,
    order.id,
    "saved_card",
    (locked, earlier) => isChargeDue(locked, till.now()) && (again || !wasTried(earlier)),
  );
  if (opened?.kind !== "saved_card") return;

  const charge = opened.stripeId ? opened : await withIntent(till, opened, order, card);
  if (charge?.status !== "open" || !charge.stripeId) return;
  const refusal = await till.stripe.paymentIntents
    .confirm(charge.stripeId, { off_session: true }, { idempotencyKey: charge.id })
    .then(
      () => undefined,
      (error) => {
        if (error instanceof Stripe.errors.StripeCardError || isRequestRefused(error)) return error;
        throw error;
      },
    );
  const status = await settleCharge(till, charge);
  if (status !== "open" || !refusal) return;
  // Stripe would not even try the card. Cancelling throws if the intent has gone ahead after all.
  await till.stripe.paymentIntents.cancel(charge.stripeId);
  await closeCharge(till, charge, { status: "declined" });
}

async function withIntent(
  till: Till,
  charge: Charge,
  order: StoredOrder,
  card: Card,
): Promise<Charge | undefined> {
  try {
    const intent = await till.stripe.paymentIntents.create({
      amount: charge.amountFils,
      currency: "aed",
      customer: card.stripeCustomerId,
      payment_method: card.paymentMethodId,
      allowed_payment_method_types: ["card"],
      description: referenceOf(order.number),
      metadata: { hamper_charge: charge.id },
    });
    return await bindCharge(till.db, charge, intent.id);
  } catch (error) {
    if (!isRequestRefused(error)) throw error;
    // The card has been deleted at Stripe.
    await closeCharge(till, charge, { status: "declined" });
  }
}
