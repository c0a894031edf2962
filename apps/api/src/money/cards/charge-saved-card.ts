import { referenceOf } from "@hamper/domain/orders/order";
import { isHandedOver } from "@hamper/domain/orders/stages";
import Stripe from "stripe";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { askStripe, askToCharge } from "./ask-stripe.ts";
import { isUnopposed } from "./charge-holds.ts";
import { bindCharge, chargesOf, openCharge, wasTried } from "./charges.ts";
import { closeCharge, type Outcome, settleCharge } from "./settle-charge.ts";
import type { StripeConnection } from "./stripe-connection.ts";
import { codeOf, isMissing, isRequestRefused, type StripeError } from "./stripe-errors.ts";
import type { Card, Charge } from "./tables.ts";

/**
 * Makes the PaymentIntent, stores its id, and only then confirms it. Stripe lets an intent succeed once, so a
 * repeat cannot charge twice. Each try has a new idempotency key, since an old one would replay its 500.
 * When a person has `asked`, nothing is waited for.
 */
export async function chargeSavedCard(
  connection: StripeConnection,
  order: StoredOrder,
  card: Card,
  { asked = false } = {},
): Promise<void> {
  const opened = await openCharge(connection, order.id, "saved_card", async (locked, earlier, tx) =>
    asked
      ? isHandedOver(locked.stage)
      : !wasTried(earlier) && (await isUnopposed(tx, locked, connection.now())),
  );
  if (opened?.kind !== "saved_card") return;

  const charge = opened.stripeId ? opened : await withIntent(connection, opened, order, card);
  if (charge?.status !== "open" || !charge.stripeId) return;
  const { stripeId } = charge;
  const refusal = await askToCharge(connection, (stripe) =>
    stripe.paymentIntents.confirm(stripeId, { off_session: true }),
  ).then(
    () => undefined,
    (error) => {
      if (error instanceof Stripe.errors.StripeCardError || isRequestRefused(error)) return error;
      throw error;
    },
  );
  const status = await settleCharge(connection, charge);
  if (status !== "open" || !refusal || refusal.code === "payment_intent_unexpected_state") return;
  // Stripe would not even try the card. Cancelling throws if the intent has gone ahead after all.
  await askStripe(connection, (stripe) => stripe.paymentIntents.cancel(stripeId));
  await closeCharge(connection, charge, outcomeOfRefusal(refusal));
}

async function withIntent(
  connection: StripeConnection,
  charge: Charge,
  order: StoredOrder,
  card: Card,
): Promise<Charge | undefined> {
  try {
    const paid = await forgottenPayment(connection, order, card);
    if (paid) return await bindCharge(connection.db, charge, paid.id, paid.amount);
    const intent = await askToCharge(connection, (stripe) =>
      stripe.paymentIntents.create({
        amount: charge.amountFils,
        currency: "aed",
        customer: card.stripeCustomerId,
        payment_method: card.paymentMethodId,
        allowed_payment_method_types: ["card"],
        description: referenceOf(order.number),
        metadata: { hamper_charge: charge.id },
      }),
    );
    return await bindCharge(connection.db, charge, intent.id);
  } catch (error) {
    if (!isRequestRefused(error)) throw error;
    await closeCharge(connection, charge, outcomeOfRefusal(error));
  }
}

/** A restore forgets the charges that came after its backup. Stripe does not, so one is taken up and never repeated. */
async function forgottenPayment(
  connection: StripeConnection,
  order: StoredOrder,
  card: Card,
): Promise<Stripe.PaymentIntent | undefined> {
  const { data: intents } = await askStripe(connection, (stripe) =>
    stripe.paymentIntents.list({ customer: card.stripeCustomerId, limit: 100 }),
  );
  const known = (await chargesOf(connection.db, order.id)).map(({ stripeId }) => stripeId);
  return intents.find(
    ({ id, status, description }) =>
      status === "succeeded" && description === referenceOf(order.number) && !known.includes(id),
  );
}

/** Only a card that the bank turned down, or that has been deleted at Stripe, is called declined. */
function outcomeOfRefusal(error: StripeError): Outcome {
  if (isMissing(error) || error instanceof Stripe.errors.StripeCardError) return { status: "declined" };
  return { status: "refused", code: codeOf(error) };
}
