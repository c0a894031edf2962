import { eq, sql } from "drizzle-orm";
import type { Installation } from "../installation.ts";
import type { Job } from "../jobs/job.ts";
import { tryEach } from "../jobs/try-each.ts";
import { partnerById } from "../partners/partner.ts";
import { isOpen } from "./charges.ts";
import { collectPayment } from "./collect-payment.ts";
import { settleRefunds } from "./settle-refunds.ts";
import { cardCharges, cardRefunds } from "./tables.ts";
import { failInOurWords, findTill } from "./till.ts";

/** Finishes whatever a crash, an outage or a missed webhook left open. */
export const followUpCards: Job = {
  name: "follow-up-cards",
  cron: "*/5 * * * *",
  options: { retryLimit: 0 },
  async run(installation): Promise<void> {
    await tryEach([followUpCharges, followUpRefunds], (followUp) => followUp(installation)).catch(
      failInOurWords,
    );
  },
};

async function followUpCharges(installation: Installation): Promise<void> {
  const open = await installation.db.select().from(cardCharges).where(isOpen);
  await tryEach(open, (charge) => collectPayment.run(installation, charge));
}

async function followUpRefunds(installation: Installation): Promise<void> {
  const { db } = installation;
  const refunding = await db
    .select({ charge: cardCharges })
    .from(cardRefunds)
    .innerJoin(cardCharges, eq(cardCharges.id, cardRefunds.chargeId))
    .where(sql`${cardRefunds.status} = 'asked'`);
  await tryEach(refunding, async ({ charge }) => {
    const till = await findTill(installation, await partnerById(db, charge.partnerId));
    if (till) await settleRefunds(till, charge);
  });
}
