import { minuteMs } from "@hamper/domain/time/dubai-time";
import { and, eq, isNull } from "drizzle-orm";
import Stripe from "stripe";
import { askStripe } from "./ask-stripe.ts";
import { type RefundAnswer, recordRefund, refundsOf } from "./record-refund.ts";
import type { StripeConnection } from "./stripe-connection.ts";
import { isMissing, isRequestRefused } from "./stripe-errors.ts";
import { type Charge, cardRefunds, type Refund } from "./tables.ts";

/** Stripe may yet finish a refund that it answered with a 500, so it is given this long before a new attempt. */
const doubtMs = 30 * minuteMs;

/** Records every refund that Stripe has for a charge, whoever made it, then asks for those of ours that it lacks. */
export async function settleRefunds(connection: StripeConnection, charge: Charge): Promise<void> {
  const { paymentIntentId } = charge;
  if (!paymentIntentId) return;
  // Read first, so that whatever came of the attempts seen here is in Stripe's list.
  const ours = await refundsOf(connection.db, [charge.id]);
  const recorded = new Set<string>();
  for (const refund of await listRefunds(connection, paymentIntentId)) {
    const answer = answerOf(refund);
    // Should Stripe finish an abandoned attempt after all, that money has left too.
    await recordRefund(connection, charge, recorded.has(answer.key) ? { ...answer, key: refund.id } : answer);
    recorded.add(answer.key);
  }
  for (const refund of ours.filter(({ key, status }) => status === "asked" && !recorded.has(key)))
    await recordRefund(connection, charge, await askForRefund(connection, paymentIntentId, refund));
}

/** Oldest first. A payment that was taken through another Stripe account has no refunds in this one. */
async function listRefunds(connection: StripeConnection, paymentIntentId: string): Promise<Stripe.Refund[]> {
  const newestFirst = await askStripe(connection, (stripe) =>
    stripe.refunds.list({ payment_intent: paymentIntentId }).autoPagingToArray({ limit: 1000 }),
  ).catch((error) => {
    if (isMissing(error)) return [];
    throw error;
  });
  return newestFirst.reverse();
}

/** Everyone who asks in one attempt sends the same idempotency key, so two at once refund once. */
async function askForRefund(
  connection: StripeConnection,
  paymentIntentId: string,
  refund: Refund,
): Promise<RefundAnswer> {
  const { id, key, amountFils } = refund;
  const attempt = await attemptDue(connection, refund);
  const fields = { payment_intent: paymentIntentId, amount: amountFils, metadata: { hamper_refund: key } };
  const idempotencyKey = attempt === 1 ? id : `${id}-${attempt}`;
  try {
    return answerOf(
      await askStripe(connection, (stripe) => stripe.refunds.create(fields, { idempotencyKey })),
    );
  } catch (error) {
    if (isRequestRefused(error)) return { key, amountFils, status: "failed" };
    if (error instanceof Stripe.errors.StripeError && (error.statusCode ?? 0) >= 500)
      await connection.db
        .update(cardRefunds)
        .set({ erredAt: connection.now() })
        .where(and(eq(cardRefunds.id, id), eq(cardRefunds.attempt, attempt), isNull(cardRefunds.erredAt)));
    throw error;
  }
}

/** Stripe replays a 500 for as long as it keeps the key, so only a new attempt can get past one. */
async function attemptDue({ db, now }: StripeConnection, { id, attempt, erredAt }: Refund): Promise<number> {
  if (!erredAt || now().getTime() - erredAt.getTime() < doubtMs) return attempt;
  await db
    .update(cardRefunds)
    .set({ attempt: attempt + 1, erredAt: null })
    .where(and(eq(cardRefunds.id, id), eq(cardRefunds.attempt, attempt)));
  return attempt + 1;
}

/** A pending refund counts as made: the money is promised, and a later failure is posted back. */
function answerOf({ id, metadata, amount, status }: Stripe.Refund): RefundAnswer {
  const failed = status === "failed" || status === "canceled";
  return { key: metadata?.hamper_refund ?? id, amountFils: amount, status: failed ? "failed" : "made" };
}
