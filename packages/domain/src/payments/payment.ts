import { m } from "@hamper/messages";
import * as v from "valibot";
import { Id, maxCommentLength, required, text } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";
import { inPersonMethods, type PaymentMethod, paymentMethods, recordedMethods } from "./methods.ts";

export const paymentMethodLabels: Record<PaymentMethod, () => string> = {
  cash: m.payment_cash,
  card_terminal: m.payment_card_terminal,
  channel: m.channel_method,
  online_card: m.payment_online_card,
  opening_balance: m.switch_opening_balance,
};

/** A payment brings money in and a refund gives it back. A credit moves none: it lowers what is owed, and a debit takes it back. */
export const entryKinds = ["payment", "refund", "credit", "debit"] as const;

/**
 * "test": made with a provider's test keys, so no money moved. "void": the entry that takes such a payment back.
 * "reversal": the opposite of an entry that was a mistake, which moved no money either. "mistake": a refund that is `stillOwed`, and so takes back some of one.
 */
export const entryMarks = ["test", "void", "reversal", "mistake"] as const;
export type EntryMark = (typeof entryMarks)[number];

/** A line of the ledger. Its amount is always positive. */
export type Entry = { kind: (typeof entryKinds)[number]; method: PaymentMethod | null; amountFils: number };

export type Posting =
  | {
      kind: "payment";
      method: PaymentMethod;
      amountFils: number;
      /** The money has changed hands, so it is recorded even if it is more than is due. */
      alreadyTaken?: boolean;
    }
  | {
      kind: "refund";
      method: PaymentMethod;
      amountFils: number;
      /** The payment was a mistake, so the customer owes it again. */
      stillOwed?: boolean;
    }
  | { kind: "credit"; amountFils: number };

const [number, , atMost, whole] = Fils.pipe;

/** One flat pipe, because the API's reference leaves out whatever a nested one checks. */
export const PositiveFils = v.pipe(
  number,
  v.gtValue(0, () => m.payment_amount_zero()),
  atMost,
  whole,
);

export const InPersonPayment = v.object({ method: v.picklist(inPersonMethods), amountFils: PositiveFils });
export type InPersonPayment = v.InferOutput<typeof InPersonPayment>;

export const reason = required(text(maxCommentLength), m.reason_required);

/** The sender makes it up, so that a request sent twice counts once. A UUID is the same in either case. */
export const Key = v.pipe(Id, v.toLowerCase());

const Sent = v.object({
  key: Key,
  expectedBalanceFils: v.optional(
    v.pipe(
      v.number(),
      v.description(
        "The balance due as you read it. Any other is 409 stale_version, and nothing is recorded.",
      ),
    ),
  ),
});

const Money = v.object({ method: v.picklist(recordedMethods), amountFils: PositiveFils });

export const PaymentRequest = v.object({
  ...Sent.entries,
  ...Money.entries,
  note: v.optional(text(maxCommentLength)),
});
export const RefundRequest = v.object({
  ...Sent.entries,
  ...Money.entries,
  stillOwed: v.optional(v.boolean()),
  note: reason,
});
export const CreditRequest = v.object({ ...Sent.entries, amountFils: PositiveFils, note: reason });

export const EntryView = v.object({
  id: v.number(),
  kind: v.picklist(entryKinds),
  method: v.nullable(v.picklist(paymentMethods)),
  amountFils: v.number(),
  mark: v.nullable(v.picklist(entryMarks)),
  /** The mistaken entry that this one reverses or replaces. */
  correctsId: v.nullable(v.number()),
  /** A payment that is a card refund, which the bank sent back. */
  returned: v.boolean(),
  at: v.string(),
  /** The member of staff, or the API key, that recorded it. */
  takenBy: v.nullable(v.string()),
});
export type EntryView = v.InferOutput<typeof EntryView>;

export function describeEntry({
  kind,
  method,
  mark,
  returned,
}: Pick<EntryView, "kind" | "method" | "mark" | "returned">): string {
  if (returned) return m.payment_refund_returned();
  if (mark === "reversal") return m.payment_reversal();
  if (mark === "mistake") return m.payment_mistake();
  if (!method) return m.payment_credit();
  if (mark === "void") return m.payment_voided();
  const label = describeMethod(method, mark);
  return kind === "refund" ? m.payment_refund_by({ method: label }) : label;
}

export function describeMethod(method: PaymentMethod, mark?: EntryMark | null): string {
  const label = paymentMethodLabels[method]();
  return mark === "test" ? m.payment_in_test_mode({ method: label }) : label;
}

/** What an entry takes off the balance due. */
export function signedEntryFils({ kind, amountFils }: Entry): number {
  return kind === "refund" || kind === "debit" ? -amountFils : amountFils;
}

/** What has come in by one method, less what has gone back by it. */
export function netPaidFils(ledger: Entry[], method: PaymentMethod): number {
  return ledger
    .filter((entry) => entry.method === method)
    .reduce((sum, entry) => sum + signedEntryFils(entry), 0);
}
