import type { Stoppage } from "@hamper/domain/cards/card-troubles";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import Stripe from "stripe";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { unsealOrNull } from "../../platform/secrets/seal.ts";
import { stripeAccounts } from "./tables.ts";

export type StripeAccount = typeof stripeAccounts.$inferSelect;

/** One partner's way to its Stripe account, for `askStripe`. Stripe is never called inside a transaction. */
export type StripeConnection = Installation & { partner: Partner; account: StripeAccount };

export async function stripeAccountOf(db: Database, partnerId: string): Promise<StripeAccount | undefined> {
  const [account] = await db.select().from(stripeAccounts).where(eq(stripeAccounts.partnerId, partnerId));
  return account;
}

/** Why the account takes no cards, if it does not. Whether its key can be read is known without asking Stripe. */
export function stoppageOf(secret: string, { sealedSecretKey, stoppage }: StripeAccount): Stoppage | null {
  if (unsealOrNull(secret, sealedSecretKey) === null) return "stripe_keys_unreadable";
  return stoppage === "stripe_keys_unreadable" ? null : stoppage;
}

export async function findStripeConnection(
  installation: Installation,
  partner: Partner,
): Promise<StripeConnection | undefined> {
  const account = await stripeAccountOf(installation.db, partner.id);
  return account && { ...installation, partner, account };
}

export async function requireStripeConnection(
  installation: Installation,
  partner: Partner,
): Promise<StripeConnection> {
  const connection = await findStripeConnection(installation, partner);
  if (!connection) throw new Refusal("conflict", m.card_not_connected());
  return connection;
}

export function stripeClient({ stripeApiUrl }: Config, secretKey: string): Stripe {
  const { hostname: host, port, protocol } = new URL(stripeApiUrl);
  const address = { host, port: port || 443, protocol: protocol === "http:" ? "http" : "https" } as const;
  return new Stripe(secretKey, { ...address, timeout: 9000, maxNetworkRetries: 1, telemetry: false });
}

/** Stripe gives a related object as its id, unless asked to expand it. */
export function idOf(related: string | { id: string } | null): string {
  return typeof related === "string" ? related : (related?.id ?? "");
}
