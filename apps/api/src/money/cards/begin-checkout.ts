import { payableFils } from "@hamper/domain/cards/charging";
import { referenceOf } from "@hamper/domain/orders/order";
import { checkReal } from "@hamper/domain/orders/practice";
import { Refusal } from "@hamper/domain/refusal";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { orderLink } from "../../orders/records/order-view.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { askStripe, askToCharge } from "./ask-stripe.ts";
import { bindCharge, openCharge, openChargeOf } from "./charges.ts";
import { settleCharge, withdrawCharge } from "./settle-charge.ts";
import type { StripeConnection } from "./stripe-connection.ts";
import type { Charge } from "./tables.ts";

/** Near Stripe's shortest, 30 minutes, so that a forgotten tab cannot pay an order days later. */
const sessionLifeMs = 35 * minuteMs;

/** The address of Stripe's page for an order's balance. Every click and every tab gets the same one. */
export async function beginCheckout(connection: StripeConnection, order: StoredOrder): Promise<string> {
  checkReal(order);
  await countAgainstLimit(connection, { name: "checkouts by order", uses: 20, minutes: 60 }, order.id);
  const earlier = await openChargeOf(connection.db, order.id);
  if (earlier && (await settleCharge(connection, earlier)) === "open") {
    if (earlier.kind !== "checkout" || earlier.amountFils !== payableFils(order))
      await withdrawCharge(connection, earlier);
  }

  const opened = await openCharge(connection, order.id, "checkout");
  if (!opened) throw new Refusal("conflict", m.card_nothing_to_pay());
  if (opened.kind !== "checkout") throw busy();
  const { stripeId } = opened.stripeId ? opened : await withSession(connection, opened, order);
  const url =
    stripeId && (await askStripe(connection, (stripe) => stripe.checkout.sessions.retrieve(stripeId))).url;
  if (!url) throw busy();
  return url;
}

async function withSession(
  connection: StripeConnection,
  charge: Charge,
  order: StoredOrder,
): Promise<Charge> {
  const { db, config, now } = connection;
  const link = orderLink(config, order);
  const reference = referenceOf(order.number);
  const metadata = { hamper_charge: charge.id };
  const name = m.order_title({ reference }, { locale: order.locale });
  const session = await askToCharge(connection, (stripe) =>
    stripe.checkout.sessions.create({
      mode: "payment",
      locale: order.locale,
      allowed_payment_method_types: ["card"],
      line_items: [
        {
          quantity: 1,
          price_data: { currency: "aed", unit_amount: charge.amountFils, product_data: { name } },
        },
      ],
      expires_at: Math.floor((now().getTime() + sessionLifeMs) / 1000),
      success_url: `${link}?paid`,
      cancel_url: link,
      metadata,
      payment_intent_data: { description: reference, metadata },
    }),
  );
  return bindCharge(db, charge, session.id);
}

function busy(): Refusal {
  return new Refusal("conflict", m.card_busy());
}
