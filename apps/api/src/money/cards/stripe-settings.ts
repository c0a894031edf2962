import { isLive, type StripeKeys, type StripeSettings } from "@hamper/domain/cards/stripe-keys";
import { urlOf } from "@hamper/domain/routes/url-of";
import { and, eq } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue } from "../../platform/jobs/job.ts";
import { announce } from "../../platform/live/announce.ts";
import { seal, unsealOrNull } from "../../platform/secrets/seal.ts";
import { judgeAccount } from "./ask-stripe.ts";
import { isOpen } from "./charges.ts";
import { collectPayment } from "./collect-payment.ts";
import { withdrawCharge } from "./settle-charge.ts";
import {
  findStripeConnection,
  requireStripeConnection,
  type StripeAccount,
  stoppageOf,
  stripeAccountOf,
  stripeClient,
} from "./stripe-connection.ts";
import { waitIfStopped } from "./stripe-errors.ts";
import { cardCharges, stripeAccounts } from "./tables.ts";
import { waitingOrders } from "./waiting-orders.ts";

export async function stripeSettings(
  { db, config, secret }: Installation,
  partner: Partner,
): Promise<StripeSettings> {
  const account = await stripeAccountOf(db, partner.id);
  return {
    webhookUrl: config.origin + urlOf("POST /api/stripe/:slug/events", { params: { slug: partner.slug } }),
    account: account
      ? {
          id: account.accountId,
          live: isLive(account.publishableKey),
          keyEnding: unsealOrNull(secret, account.sealedSecretKey)?.slice(-4) ?? "",
          hasWebhook: signingSecretOf(secret, account) !== null,
          stoppage: stoppageOf(secret, account),
        }
      : null,
  };
}

/** Null if there is none, or if it cannot be read. */
export function signingSecretOf(secret: string, account: StripeAccount | undefined): string | null {
  return account?.sealedWebhookSecret ? unsealOrNull(secret, account.sealedWebhookSecret) : null;
}

/** Keeps keys that Stripe accepts. New keys to the same account keep its saved cards and its signing secret. */
export async function connectStripe(
  installation: Installation,
  partner: Partner,
  { publishableKey, secretKey, webhookSecret }: StripeKeys,
): Promise<void> {
  const { db, config, secret } = installation;
  // A mistyped key is the form's error. It says nothing of the keys that are in use.
  const account = await stripeClient(config, secretKey).accounts.retrieveCurrent();
  const old = await stripeAccountOf(db, partner.id);
  const isSame = old?.accountId === account.id && isLive(old.publishableKey) === isLive(publishableKey);
  if (!isSame) await disconnectStripe(installation, partner);

  const signingSecret = webhookSecret || (isSame && signingSecretOf(secret, old));
  const keys = {
    accountId: account.id,
    publishableKey,
    sealedSecretKey: seal(secret, secretKey),
    sealedWebhookSecret: signingSecret ? seal(secret, signingSecret) : null,
  };
  await db
    .insert(stripeAccounts)
    .values({ partnerId: partner.id, ...keys })
    .onConflictDoUpdate({ target: stripeAccounts.partnerId, set: keys });

  const connection = await requireStripeConnection(installation, partner);
  await judgeAccount(connection, account).catch(waitIfStopped);
  for (const orderId of await waitingOrders(connection))
    await enqueue(installation, db, collectPayment, { partnerId: partner.id, orderId });
  for (const topic of ["settings", "orders"]) await announce(db, { partnerId: partner.id, topic });
}

/** First ends the payments under way. One that Stripe cannot be asked about stays open, for the next keys to settle. */
export async function disconnectStripe(installation: Installation, partner: Partner): Promise<void> {
  const connection = await findStripeConnection(installation, partner);
  if (!connection) return;
  const { db } = connection;
  const open = await db
    .select()
    .from(cardCharges)
    .where(and(isOpen, eq(cardCharges.partnerId, partner.id)));
  for (const charge of open) await withdrawCharge(connection, charge).catch(waitIfStopped);
  await db.delete(stripeAccounts).where(eq(stripeAccounts.partnerId, partner.id));
  for (const topic of ["settings", "orders", "status"]) await announce(db, { partnerId: partner.id, topic });
}
