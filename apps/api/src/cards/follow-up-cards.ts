import { eq, sql } from "drizzle-orm";
import type { Job } from "../jobs/job.ts";
import { partnerById } from "../partners/partner.ts";
import { isOpen } from "./charges.ts";
import { collectPayment } from "./collect-payment.ts";
import { settleRefunds } from "./settle-refunds.ts";
import { cardCharges, cardRefunds } from "./tables.ts";
import { findTill, inOurWords } from "./till.ts";

/** Finishes whatever a crash, an outage or a missed webhook left open. */
export const followUpCards: Job = {
  name: "follow-up-cards",
  cron: "*/5 * * * *",
  options: { retryLimit: 0 },
  async run(installation): Promise<void> {
    const { db } = installation;
    const failures: Error[] = [];
    const note = (error: Error): number => failures.push(inOurWords(error));

    for (const charge of await db.select().from(cardCharges).where(isOpen))
      await collectPayment.run(installation, charge).catch(note);

    const refunding = await db
      .select({ charge: cardCharges })
      .from(cardRefunds)
      .innerJoin(cardCharges, eq(cardCharges.id, cardRefunds.chargeId))
      .where(sql`${cardRefunds.status} = 'asked'`);
    for (const { charge } of refunding) {
      const till = await findTill(installation, await partnerById(db, charge.partnerId));
      if (till) await settleRefunds(till, charge).catch(note);
    }
    // One partner's revoked key must not hold back the others.
    if (failures.length > 0) throw failures[0];
  },
};
