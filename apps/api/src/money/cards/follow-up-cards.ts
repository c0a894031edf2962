import { and, eq, sql } from "drizzle-orm";
import Stripe from "stripe";
import { partnerById } from "../../identity/partners/partner.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { tryEach } from "../../platform/jobs/try-each.ts";
import { checkAccount } from "./ask-stripe.ts";
import { collect } from "./collect-payment.ts";
import { settleRefunds } from "./settle-refunds.ts";
import { type StripeConnection, stoppageOf } from "./stripe-connection.ts";
import { CardsStopped, failInOurWords, waitIfStopped } from "./stripe-errors.ts";
import { type Charge, cardCharges, cardRefunds, stripeAccounts } from "./tables.ts";
import { waitingOrders } from "./waiting-orders.ts";

/** Finishes whatever a crash, an outage, a stoppage, a lost job or a missed webhook left undone. */
export const followUpCards: Job = {
  name: "follow-up-cards",
  cron: "*/5 * * * *",
  options: { retryLimit: 0 },
  async run(installation): Promise<void> {
    const { db } = installation;
    await tryEach(await db.select().from(stripeAccounts), async (account) =>
      followUp({ ...installation, account, partner: await partnerById(db, account.partnerId) }),
    );
  },
};

export async function followUp(connection: StripeConnection): Promise<void> {
  const tasks = [
    ...(await waitingOrders(connection)).map((orderId) => () => collect(connection, orderId)),
    ...(await chargesBeingRefunded(connection)).map((charge) => () => settleRefunds(connection, charge)),
  ];
  const failures: Error[] = [];
  for (const task of tasks) {
    await task().catch((error) => failures.push(error));
    // Each of the rest would wait out its timeout, and hold up the other laundries.
    if (failures.at(-1) instanceof Stripe.errors.StripeConnectionError) break;
  }
  const failure = failures.find((error) => !(error instanceof CardsStopped));
  if (failure) failInOurWords(failure);

  // While cards are stopped nobody is offered them, so nothing else would find that the cause has gone.
  const wasStopped = connection.account.stoppage ?? stoppageOf(connection.secret, connection.account);
  if (wasStopped && failures.length === 0)
    await checkAccount(connection).catch(waitIfStopped).catch(failInOurWords);
}

async function chargesBeingRefunded({ db, partner }: StripeConnection): Promise<Charge[]> {
  const rows = await db
    .select({ charge: cardCharges })
    .from(cardRefunds)
    .innerJoin(cardCharges, eq(cardCharges.id, cardRefunds.chargeId))
    .where(and(sql`${cardRefunds.status} = 'asked'`, eq(cardCharges.partnerId, partner.id)));
  return rows.map(({ charge }) => charge);
}
