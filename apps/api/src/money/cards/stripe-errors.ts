import { cardTroubles, type Stoppage } from "@hamper/domain/cards/card-troubles";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import Stripe from "stripe";

export type StripeError = Stripe.errors.StripeError;

const accountCodes = [
  "testmode_charges_only",
  "account_invalid",
  "capability_not_active",
  "payment_method_unactivated",
];

/** No card can be taken until the owner acts. The office has been told by the time that this is thrown. */
export class CardsStopped extends Refusal {
  constructor(stoppage: Stoppage) {
    super("conflict", cardTroubles[stoppage]());
  }
}

/** For work that the follow-up takes up again once cards are taken. */
export function waitIfStopped(error: Error): void {
  if (!(error instanceof CardsStopped)) throw error;
}

export function isKeyRefused(error: unknown): boolean {
  const { StripeAuthenticationError, StripePermissionError } = Stripe.errors;
  return error instanceof StripeAuthenticationError || error instanceof StripePermissionError;
}

export function blamesAccount(code: string | undefined): boolean {
  return accountCodes.includes(code ?? "");
}

/** Stripe understood, and did nothing. After any other error, such as a 409 for a key in use, the outcome is unknown. */
export function isRequestRefused(error: unknown): error is StripeError {
  return error instanceof Stripe.errors.StripeInvalidRequestError;
}

/** It was deleted at Stripe, or belongs to another account or to the other mode. */
export function isMissing(error: unknown): boolean {
  return isRequestRefused(error) && error.code === "resource_missing";
}

export function codeOf({ code, statusCode }: StripeError): string | null {
  return code ?? statusCode?.toString() ?? null;
}

/** Stripe's own words can quote a key, so they reach neither people nor logs. */
export function failInOurWords(error: Error): never {
  if (isKeyRefused(error)) throw new Refusal("conflict", m.card_key_refused(), "secretKey");
  if (isRequestRefused(error))
    throw new Refusal("conflict", m.card_stripe_refused({ code: error.code ?? error.type }));
  throw error instanceof Stripe.errors.StripeError
    ? new Refusal("unavailable", m.card_stripe_unavailable())
    : error;
}
