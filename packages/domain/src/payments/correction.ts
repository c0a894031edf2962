import * as v from "valibot";
import { Id, wholeNumber } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";
import { sumOf } from "../sum-of.ts";
import { recordedMethods } from "./methods.ts";
import { type Entry, type EntryView, Key, reason } from "./payment.ts";

/** What an entry should have said. Whatever is left out was right. */
export const CorrectionRequest = v.object({
  key: Key,
  entryId: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  amountFils: v.optional(Fils),
  method: v.optional(v.picklist(recordedMethods)),
  orderId: v.optional(v.pipe(Id, v.toLowerCase())),
  stillOwed: v.optional(v.boolean()),
  note: reason,
});
export type CorrectionRequest = v.InferOutput<typeof CorrectionRequest>;

export type LedgerLine = Pick<EntryView, "id" | "kind" | "method" | "amountFils" | "mark" | "correctsId">;

export function isReversed({ id }: LedgerLine, ledger: LedgerLine[]): boolean {
  return ledger.some(({ mark, correctsId }) => mark === "reversal" && correctsId === id);
}

/** The ledger as if no mistake had been made. */
export function standingEntries<Line extends LedgerLine>(ledger: Line[]): Line[] {
  return ledger.filter((entry) => entry.mark !== "reversal" && !isReversed(entry, ledger));
}

/** What stands for an entry now: itself, or what its corrections made of it, unless they took it off this ledger. */
export function successorOf<Line extends LedgerLine>(entry: Line, ledger: Line[]): Line | undefined {
  if (!isReversed(entry, ledger)) return entry;
  const next = ledger.find(({ kind, correctsId }) => correctsId === entry.id && kind === entry.kind);
  return next && successorOf(next, ledger);
}

/** The payment that a refund which is `stillOwed` calls a mistake: the latest of that amount, or else the latest with enough left. */
export function mistakenPayment<Line extends LedgerLine>(
  ledger: Line[],
  { method, amountFils }: Entry,
): Line | undefined {
  const standing = standingEntries(ledger);
  const payments = standing.filter((entry) => entry.kind === "payment" && entry.method === method);
  const leftOf = ({ id, amountFils }: Line): number =>
    amountFils - sumOf(standing, (entry) => (entry.correctsId === id ? entry.amountFils : 0));
  return (
    payments.findLast((payment) => leftOf(payment) === amountFils) ??
    payments.findLast((payment) => leftOf(payment) > amountFils)
  );
}

/** An online card's entries are its provider's word, so nobody can have mistyped them. */
export function isCorrectable(entry: LedgerLine, ledger: LedgerLine[]): boolean {
  return entry.method !== "online_card" && standingEntries(ledger).includes(entry);
}
