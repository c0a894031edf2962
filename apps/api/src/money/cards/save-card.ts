import type { CardSetup } from "@hamper/domain/cards/card";
import { checkReal } from "@hamper/domain/orders/practice";
import { notAllowed } from "@hamper/domain/orders/preconditions";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { enqueue } from "../../platform/jobs/job.ts";
import { announce } from "../../platform/live/announce.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { askStripe, askToCharge } from "./ask-stripe.ts";
import { cardOf } from "./find-cards.ts";
import { deleteStripeCustomer } from "./forget-cards.ts";
import { idOf, type StripeConnection } from "./stripe-connection.ts";
import { isRequestRefused } from "./stripe-errors.ts";
import { cards } from "./tables.ts";

/** Lets a browser give a card to Stripe. The caps are against those who use a free form to try stolen cards. */
export async function beginCardSetup(connection: StripeConnection, ip: string): Promise<CardSetup> {
  const { partner } = connection;
  await countAgainstLimit(connection, { name: "card set-ups by address", uses: 10, minutes: 60 }, ip);
  await countAgainstLimit(
    connection,
    { name: "card set-ups by partner", uses: 300, minutes: 60 },
    partner.id,
  );
  const customer = await askStripe(connection, (stripe) => stripe.customers.create());
  const setup = await askToCharge(connection, (stripe) =>
    stripe.setupIntents.create({
      customer: customer.id,
      usage: "off_session",
      allowed_payment_method_types: ["card"],
      metadata: { hamper_partner: partner.id },
    }),
  );
  return { clientSecret: setup.client_secret ?? "" };
}

/** Ties a card to an order, once Stripe itself says that it was saved. Doing so again changes nothing. */
export async function saveCard(
  connection: StripeConnection,
  order: StoredOrder,
  { clientSecret }: CardSetup,
): Promise<void> {
  const { db, now, partner } = connection;
  checkReal(order);
  if (isHandedOver(order.stage) || order.stage === "cancelled") throw notAllowed(order.stage);
  const [setupIntentId = ""] = clientSecret.split("_secret_");
  const setup = await askStripe(connection, (stripe) =>
    stripe.setupIntents.retrieve(setupIntentId, { expand: ["payment_method"] }),
  ).catch((error) => {
    if (!isRequestRefused(error)) throw error;
  });
  const method = typeof setup?.payment_method === "object" ? setup.payment_method : null;
  const isOurs = setup?.client_secret === clientSecret && setup.metadata?.hamper_partner === partner.id;
  if (!isOurs || setup.status !== "succeeded" || !method?.card)
    throw new Refusal("invalid", m.card_setup_unknown(), "clientSecret");

  if (!(await cardOf(db, order.id))) {
    await db
      .insert(cards)
      .values({
        orderId: order.id,
        partnerId: partner.id,
        setupIntentId,
        stripeCustomerId: idOf(setup.customer),
        paymentMethodId: method.id,
        brand: method.card.brand,
        last4: method.card.last4,
        consentedAt: now(),
      })
      .onConflictDoNothing();
  }
  const [saved] = await db.select().from(cards).where(eq(cards.setupIntentId, setupIntentId));
  if (!saved) {
    // No order will ever lead to it, so neither Remove nor an erasure could.
    const unused = { partnerId: partner.id, stripeCustomerId: idOf(setup.customer) };
    await db.transaction((tx) => enqueue(connection, tx, deleteStripeCustomer, unused));
    throw new Refusal("conflict", m.card_already_saved());
  }
  if ((await cardOf(db, order.id))?.orderId !== saved.orderId)
    throw new Refusal("conflict", m.card_setup_used());
  await announce(db, { partnerId: partner.id, topic: "orders", orderId: order.id });
}
