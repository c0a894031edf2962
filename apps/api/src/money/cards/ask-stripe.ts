import { isLive } from "@hamper/domain/cards/stripe-keys";
import Stripe from "stripe";
import { reportFailure } from "../../identity/service-reports/report-service.ts";
import { unsealOrNull } from "../../platform/secrets/seal.ts";
import { recordAnswer, resumeCards, stopCards } from "./stoppages.ts";
import { type StripeConnection, stripeClient } from "./stripe-connection.ts";
import {
  blamesAccount,
  codeOf,
  isKeyRefused,
  isMissing,
  isRequestRefused,
  type StripeError,
} from "./stripe-errors.ts";

type Request<Answer> = (stripe: Stripe) => Promise<Answer>;

/** Every call with the stored key goes through here, so that none fails in silence. */
export async function askStripe<Answer>(
  connection: StripeConnection,
  request: Request<Answer>,
): Promise<Answer> {
  const secretKey = unsealOrNull(connection.secret, connection.account.sealedSecretKey);
  if (secretKey === null) throw await stopCards(connection, "stripe_keys_unreadable");
  const answer = await request(stripeClient(connection.config, secretKey)).catch(async (error) => {
    if (error instanceof Stripe.errors.StripeError) await recordError(connection, error);
    throw error;
  });
  await recordAnswer(connection);
  return answer;
}

/** For a step towards taking money. Stripe often gives no code for an account that may not, so the account is asked. */
export function askToCharge<Answer>(connection: StripeConnection, request: Request<Answer>): Promise<Answer> {
  return askStripe(connection, request).catch(async (error) => {
    if (isRequestRefused(error) && !isMissing(error) && error.code !== "payment_intent_unexpected_state") {
      await checkAccount(connection);
      const failure = { trouble: "stripe_request_refused", code: codeOf(error) } as const;
      await reportFailure(connection, connection.partner.id, "stripe", failure);
    }
    throw error;
  });
}

/** Ends a stoppage if the key works and the account may charge, and otherwise throws `CardsStopped`. */
export async function checkAccount(connection: StripeConnection): Promise<void> {
  await judgeAccount(connection, await askStripe(connection, (stripe) => stripe.accounts.retrieveCurrent()));
}

/** Test keys work before an account has been activated. */
export async function judgeAccount(
  connection: StripeConnection,
  { charges_enabled }: Stripe.Account,
): Promise<void> {
  if (charges_enabled === false && isLive(connection.account.publishableKey))
    throw await stopCards(connection, "stripe_account_refused");
  await resumeCards(connection);
}

async function recordError(connection: StripeConnection, error: StripeError): Promise<void> {
  const code = codeOf(error);
  if (blamesAccount(error.code)) throw await stopCards(connection, "stripe_account_refused", code);
  if (isKeyRefused(error)) throw await stopCards(connection, "stripe_key_refused", code);
  // A declined card, or a request that came too late, is Stripe at work.
  if (["StripeCardError", "StripeInvalidRequestError"].includes(error.type)) return recordAnswer(connection);
  // So is turning away the second of two calls that were made at once.
  if (error.statusCode === 409 || error.code === "lock_timeout") return;
  const trouble = error instanceof Stripe.errors.StripeConnectionError ? "unreachable" : "stripe_failing";
  await reportFailure(connection, connection.partner.id, "stripe", { trouble, code });
}
