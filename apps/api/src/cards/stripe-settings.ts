import { isLive, type StripeKeys, type StripeSettings } from "@hamper/domain/cards/stripe-keys";
import { and, eq } from "drizzle-orm";
import type { Installation } from "../installation.ts";
import { announce } from "../live/announce.ts";
import type { Partner } from "../partners/partner.ts";
import { seal, unseal } from "../secrets/seal.ts";
import { isOpen } from "./charges.ts";
import { closeCharge, withdrawCharge } from "./settle-charge.ts";
import { cardCharges, stripeAccounts } from "./tables.ts";
import { findTill, isKeyRefused, stripeAccountOf, stripeClient } from "./till.ts";

export async function stripeSettings(
  { db, config, secret }: Installation,
  partner: Partner,
): Promise<StripeSettings> {
  const account = await stripeAccountOf(db, partner.id);
  return {
    webhookUrl: `${config.origin}/api/stripe/${partner.slug}/events`,
    account: account
      ? {
          id: account.accountId,
          live: isLive(account.publishableKey),
          keyEnding: unseal(secret, account.sealedSecretKey).slice(-4),
          hasWebhook: account.sealedWebhookSecret !== null,
        }
      : null,
  };
}

/** Keeps keys that Stripe accepts. New keys to the same account keep its saved cards and its signing secret. */
export async function connectStripe(
  installation: Installation,
  partner: Partner,
  { publishableKey, secretKey, webhookSecret }: StripeKeys,
): Promise<void> {
  const { db, config, secret } = installation;
  const { id: accountId } = await stripeClient(config, secretKey).accounts.retrieveCurrent();
  const old = await stripeAccountOf(db, partner.id);
  if (old && (old.accountId !== accountId || isLive(old.publishableKey) !== isLive(publishableKey)))
    await disconnectStripe(installation, partner);

  const keys = {
    accountId,
    publishableKey,
    sealedSecretKey: seal(secret, secretKey),
    ...(webhookSecret && { sealedWebhookSecret: seal(secret, webhookSecret) }),
  };
  await db
    .insert(stripeAccounts)
    .values({ partnerId: partner.id, ...keys })
    .onConflictDoUpdate({ target: stripeAccounts.partnerId, set: keys });
  await announce(db, { partnerId: partner.id, topic: "settings" });
}

/** First ends the payments under way, whose outcome nobody could learn afterwards. */
export async function disconnectStripe(installation: Installation, partner: Partner): Promise<void> {
  const till = await findTill(installation, partner);
  if (!till) return;
  const { db } = till;
  for (const charge of await db
    .select()
    .from(cardCharges)
    .where(and(isOpen, eq(cardCharges.partnerId, partner.id)))) {
    await withdrawCharge(till, charge).catch((error) => {
      if (!isKeyRefused(error)) throw error;
      return closeCharge(till, charge, { status: "withdrawn" });
    });
  }
  await db.delete(stripeAccounts).where(eq(stripeAccounts.partnerId, partner.id));
  for (const topic of ["settings", "orders"]) await announce(db, { partnerId: partner.id, topic });
}
