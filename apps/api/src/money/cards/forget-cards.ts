import { inArray } from "drizzle-orm";
import { partnerById } from "../../identity/partners/partner.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue, type Job } from "../../platform/jobs/job.ts";
import { announce } from "../../platform/live/announce.ts";
import { askStripe } from "./ask-stripe.ts";
import { cardsOf } from "./find-cards.ts";
import { findStripeConnection } from "./stripe-connection.ts";
import { failInOurWords, isMissing } from "./stripe-errors.ts";
import { cards } from "./tables.ts";

/** Forgets the cards that pay for these orders, here at once and then at Stripe. */
export async function forgetCards(
  installation: Installation,
  tx: Database,
  orderIds: string[],
): Promise<void> {
  const givenFor = (await cardsOf(tx, orderIds)).map(({ orderId }) => orderId);
  const forgotten = await tx.delete(cards).where(inArray(cards.orderId, givenFor)).returning();
  for (const { partnerId, orderId, stripeCustomerId } of forgotten) {
    await enqueue(installation, tx, deleteStripeCustomer, { partnerId, stripeCustomerId });
    await announce(tx, { partnerId, topic: "orders", orderId });
  }
}

export const deleteStripeCustomer: Job<{ partnerId: string; stripeCustomerId: string }> = {
  name: "delete-stripe-customer",
  options: { retryLimit: 10, retryDelay: 60, retryBackoff: true },
  async run(installation, { partnerId, stripeCustomerId }): Promise<void> {
    const connection = await findStripeConnection(
      installation,
      await partnerById(installation.db, partnerId),
    );
    if (!connection) return;
    await askStripe(connection, (stripe) => stripe.customers.del(stripeCustomerId)).catch((error) => {
      if (!isMissing(error)) failInOurWords(error);
    });
  },
};
