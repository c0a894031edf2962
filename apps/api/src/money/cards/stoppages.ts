import type { Stoppage } from "@hamper/domain/cards/card-troubles";
import { and, eq, sql } from "drizzle-orm";
import { reportFailure, reportSuccess } from "../../identity/service-reports/report-service.ts";
import { announce } from "../../platform/live/announce.ts";
import { type StripeConnection, stripeAccountOf } from "./stripe-connection.ts";
import { CardsStopped } from "./stripe-errors.ts";
import { stripeAccounts } from "./tables.ts";

/** Turns customers to other ways of paying and tells the office. It returns the error to throw. */
export async function stopCards(
  connection: StripeConnection,
  stoppage: Stoppage,
  code?: string | null,
): Promise<CardsStopped> {
  await saveStoppage(connection, stoppage);
  await reportFailure(connection, connection.partner.id, "stripe", { trouble: stoppage, code });
  return new CardsStopped(stoppage);
}

export async function resumeCards(connection: StripeConnection): Promise<void> {
  await saveStoppage(connection, null);
  await reportSuccess(connection, connection.partner.id, "stripe");
}

/** Any answer shows that the key works. It does not show that the account may charge, so that stoppage stays. */
export async function recordAnswer(connection: StripeConnection): Promise<void> {
  const account = await stripeAccountOf(connection.db, connection.partner.id);
  if (account?.stoppage !== "stripe_account_refused") await resumeCards(connection);
}

async function saveStoppage({ db, account }: StripeConnection, stoppage: Stoppage | null): Promise<void> {
  const { partnerId, sealedSecretKey } = account;
  const [changed] = await db
    .update(stripeAccounts)
    .set({ stoppage })
    .where(
      and(
        eq(stripeAccounts.partnerId, partnerId),
        // A late answer about a key says nothing of the one that replaced it.
        eq(stripeAccounts.sealedSecretKey, sealedSecretKey),
        sql`${stripeAccounts.stoppage} is distinct from ${stoppage}`,
      ),
    )
    .returning();
  if (changed) for (const topic of ["settings", "orders"]) await announce(db, { partnerId, topic });
}
