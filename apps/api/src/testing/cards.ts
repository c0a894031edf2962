import { and, eq } from "drizzle-orm";
import Stripe from "stripe";
import { onTestFinished } from "vitest";
import { partnerById } from "../identity/partners/partner.ts";
import { serviceReports } from "../identity/service-reports/tables.ts";
import { collectPayment } from "../money/cards/collect-payment.ts";
import { followUp } from "../money/cards/follow-up-cards.ts";
import { requireStripeConnection } from "../money/cards/stripe-connection.ts";
import { newPhone } from "./bookings.ts";
import { dataOf } from "./client.ts";
import { createLaundry } from "./laundry.ts";
import { linkOf } from "./order-link.ts";
import { startStripe, stripeKeys } from "./stripe.ts";
import { testCards } from "./stripe-objects.ts";

/** A laundry that has connected the stand-in for Stripe. */
export async function createCardLaundry(keys = stripeKeys, { on } = {}) {
  const stripe = await startStripe();
  onTestFinished(stripe.close);
  const laundry = await createLaundry({ env: stripe.env, on });
  const { installation, customer, owner, clock } = laundry;
  await dataOf(owner.put("/api/stripe", keys));

  async function typeCard(number = testCards.good) {
    const setup = await dataOf(customer.post("/api/cards/setups"));
    stripe.confirmSetup(setup.clientSecret, number);
    return setup;
  }

  /** An order of AED 69, with this card saved for it. */
  async function book(number, changes) {
    const order = await laundry.book(
      { customerDetails: { phoneNumber: newPhone() }, ...changes },
      laundry.integrator,
    );
    if (number) await dataOf(customer.post(linkOf(order, "/card"), await typeCard(number)));
    return order;
  }

  /** Such an order, ten minutes after its delivery. */
  async function deliver(number) {
    const order = await book(number);
    await dataOf(owner.put(`/api/orders/${order.id}`, { status: "delivered" }));
    clock.advance({ minutes: 10 });
    return order;
  }

  function postEvent(event, { secret = stripeKeys.webhookSecret, ageSeconds = 0 } = {}) {
    const payload = JSON.stringify(event, null, 2);
    const timestamp = clock.now().getTime() / 1000 - ageSeconds;
    return customer.post(`/api/stripe/${laundry.slug}/events`, payload, {
      "content-type": "application/json; charset=utf-8",
      "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp }),
    });
  }

  return {
    ...{ laundry, stripe, typeCard, book, deliver, postEvent },
    collect: (order) => collectPayment.run(installation, { partnerId: laundry.id, orderId: order.id }),
    /** The five-minute follow-up, for this laundry alone. */
    followUp: async () =>
      followUp(await requireStripeConnection(installation, await partnerById(installation.db, laundry.id))),
    /** How Stripe last fared, as System status has it. */
    async report() {
      const ours = and(eq(serviceReports.partnerId, laundry.id), eq(serviceReports.service, "stripe"));
      return (await installation.db.select().from(serviceReports).where(ours))[0];
    },
    alerts: async () =>
      (await dataOf(owner.get("/api/notifications")))
        .map(({ kind }) => kind)
        .filter((kind) => kind.endsWith("_failed")),
    checkout: (order) => customer.post(linkOf(order, "/checkout")),
    standing: (order) => dataOf(owner.get(`/api/orders/${order.id}/card`)),
    ledger: async (order) =>
      (await dataOf(owner.get(`/api/orders/${order.id}/statement`))).entries.map(
        ({ kind, amountFils }) => `${kind} ${amountFils}`,
      ),
    /** Sends every event so far, newest first and each twice at once. */
    async sendEventsBadly() {
      for (const event of stripe.events.toReversed()) {
        const answers = await Promise.all([postEvent(event), postEvent(event)]);
        if (answers.some(({ status }) => status !== 204))
          throw new Error(answers.map(({ text }) => text).join());
      }
    },
  };
}
