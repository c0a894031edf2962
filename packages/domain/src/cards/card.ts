import { m } from "@hamper/messages";
import * as v from "valibot";
import { maxCommentLength, required, text } from "../input/fields.ts";
import { PositiveFils } from "../payments/payment.ts";
import { stoppages } from "./card-troubles.ts";

/** Null without Stripe, and while cards are stopped. */
export const CardOffer = v.nullable(v.object({ publishableKey: v.string(), live: v.boolean() }));
export type CardOffer = v.InferOutput<typeof CardOffer>;

/** Whoever holds a set-up's secret is whoever typed its card. */
export const CardSetup = v.object({
  clientSecret: v.pipe(
    v.string(),
    v.regex(/^seti_[a-z\d]{1,100}_secret_\w{1,100}$/i, () => m.card_setup_unknown()),
  ),
});
export type CardSetup = v.InferOutput<typeof CardSetup>;

export const SavedCard = v.object({ brand: v.string(), last4: v.string() });
export type SavedCard = v.InferOutput<typeof SavedCard>;

export function describeCard({ brand, last4 }: SavedCard): string {
  return m.card_named({ brand: brand.replace(/^./, (first) => first.toUpperCase()), last4 });
}

const chargeKinds = ["saved_card", "checkout"] as const;
export type ChargeKind = (typeof chargeKinds)[number];

/**
 * "authentication": the bank wants the customer present. "refused": Stripe would not try the card.
 * "withdrawn": we called it off, or it lapsed. "voided": a test payment that no longer counts.
 */
const chargeStatuses = [
  "open",
  "paid",
  "declined",
  "authentication",
  "refused",
  "withdrawn",
  "voided",
] as const;
export type ChargeStatus = (typeof chargeStatuses)[number];

const refundStatuses = ["asked", "made", "failed"] as const;
export type RefundStatus = (typeof refundStatuses)[number];

/** How an order stands with cards, for its customer. */
export const CardStanding = v.object({
  card: v.nullable(SavedCard),
  /** What is happening with the saved card. While it is to be charged, there is no Pay button. */
  news: v.nullable(
    v.picklist([
      "will_charge",
      "held",
      "charging",
      "declined",
      "authentication",
      "refused",
      "stopped",
      "unknown",
    ]),
  ),
  payNowFils: v.number(),
  paidFils: v.number(),
  /** The part of that which was paid with test keys, so that no money moved. */
  testPaidFils: v.number(),
  testMode: v.boolean(),
});
export type CardStanding = v.InferOutput<typeof CardStanding>;

const CardRefund = v.object({
  id: v.string(),
  amountFils: v.number(),
  status: v.picklist(refundStatuses),
  at: v.string(),
});

export const CardCharge = v.object({
  id: v.string(),
  kind: v.picklist(chargeKinds),
  /** While cards are stopped, an open charge is "waiting", or "unknown" if it may have been paid. */
  status: v.picklist([...chargeStatuses, "waiting", "unknown"]),
  /** Stripe's code for a refusal. */
  code: v.nullable(v.string()),
  test: v.boolean(),
  amountFils: v.number(),
  refundableFils: v.number(),
  at: v.string(),
  refunds: v.array(CardRefund),
});
export type CardCharge = v.InferOutput<typeof CardCharge>;

export const CardPayments = v.object({
  ...CardStanding.entries,
  stoppage: v.nullable(v.picklist(stoppages)),
  charges: v.array(CardCharge),
});
export type CardPayments = v.InferOutput<typeof CardPayments>;

/** A charge that was paid with test keys, less its refunds. */
export const TestPayment = v.object({
  id: v.string(),
  orderId: v.string(),
  reference: v.string(),
  amountFils: v.number(),
  at: v.string(),
});
export type TestPayment = v.InferOutput<typeof TestPayment>;

/** The sender makes up the `key`, so that a request sent twice refunds once. */
export const CardRefundRequest = v.object({
  key: v.pipe(v.string(), v.regex(/^[\da-f-]{8,64}$/i)),
  amountFils: PositiveFils,
  note: required(text(maxCommentLength), m.reason_required),
  /** What the screen showed as left to refund, so that two people never make the same part refund. */
  expectedRefundableFils: v.optional(v.number()),
});
export type CardRefundRequest = v.InferOutput<typeof CardRefundRequest>;

/** A refund that Stripe has yet to answer for counts too, so that two cannot spend the same money. */
export function refundableFils(
  charge: { status: ChargeStatus; amountFils: number },
  refunds: { status: RefundStatus; amountFils: number }[],
): number {
  if (charge.status !== "paid") return 0;
  return refunds.reduce(
    (left, { status, amountFils }) => left - (status === "failed" ? 0 : amountFils),
    charge.amountFils,
  );
}
