import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import Stripe from "stripe";
import type { Config } from "../config.ts";
import type { Database } from "../database/database.ts";
import type { Installation } from "../installation.ts";
import type { Partner } from "../partners/partner.ts";
import { unseal } from "../secrets/seal.ts";
import { stripeAccounts } from "./tables.ts";

export type StripeAccount = typeof stripeAccounts.$inferSelect;

/** One partner's way to its Stripe account. Stripe is never called inside a transaction. */
export type Till = Installation & { partner: Partner; stripe: Stripe };

export async function stripeAccountOf(db: Database, partnerId: string): Promise<StripeAccount | undefined> {
  const [account] = await db.select().from(stripeAccounts).where(eq(stripeAccounts.partnerId, partnerId));
  return account;
}

export async function findTill(installation: Installation, partner: Partner): Promise<Till | undefined> {
  const { db, config, secret } = installation;
  const account = await stripeAccountOf(db, partner.id);
  return (
    account && {
      ...installation,
      partner,
      stripe: stripeClient(config, unseal(secret, account.sealedSecretKey)),
    }
  );
}

export async function openTill(installation: Installation, partner: Partner): Promise<Till> {
  const till = await findTill(installation, partner);
  if (!till) throw new Refusal("conflict", m.card_not_connected());
  return till;
}

export function stripeClient({ stripeApiUrl }: Config, secretKey: string): Stripe {
  const { hostname: host, port, protocol } = new URL(stripeApiUrl);
  const address = { host, port: port || 443, protocol: protocol === "http:" ? "http" : "https" } as const;
  return new Stripe(secretKey, { ...address, timeout: 9000, maxNetworkRetries: 1, telemetry: false });
}

export function isKeyRefused(error: unknown): boolean {
  const { StripeAuthenticationError, StripePermissionError } = Stripe.errors;
  return error instanceof StripeAuthenticationError || error instanceof StripePermissionError;
}

/** Stripe understood, and did nothing. After any other error, such as a 409 for a key in use, the outcome is unknown. */
export function isRequestRefused(error: unknown): error is Stripe.errors.StripeError {
  return error instanceof Stripe.errors.StripeInvalidRequestError && error.statusCode !== 409;
}

/** Stripe's own words can quote a key, so they reach neither people nor logs. */
export function inOurWords(error: Error): Error {
  if (isKeyRefused(error)) return new Refusal("conflict", m.card_key_refused(), "secretKey");
  if (isRequestRefused(error))
    return new Refusal("conflict", m.card_stripe_refused({ code: error.code ?? error.type }));
  return error instanceof Stripe.errors.StripeError
    ? new Refusal("unavailable", m.card_stripe_unavailable())
    : error;
}

export function failInOurWords(error: Error): never {
  throw inOurWords(error);
}

/** Stripe gives a related object as its id, unless asked to expand it. */
export function idOf(related: string | { id: string } | null): string {
  return typeof related === "string" ? related : (related?.id ?? "");
}
