import { m } from "@hamper/messages";
import { type CorrectionRequest, isReversed, type LedgerLine } from "../payments/correction.ts";
import { openingLeftFils } from "../payments/opening-balance.ts";
import { type Entry, netPaidFils, type Posting } from "../payments/payment.ts";
import { Refusal } from "../refusal.ts";
import type { Order } from "./order.ts";
import { postToLedger, withLedger } from "./post-to-ledger.ts";

type Keyed = LedgerLine & { key: string };
type Truth = Pick<CorrectionRequest, "amountFils" | "method" | "stillOwed">;

export type Corrected = {
  order: Order;
  reversals: (Entry & { correctsId: number })[];
  replacements: Entry[];
};

const opposites = { payment: "refund", refund: "payment", credit: "debit", debit: "credit" } as const;

/**
 * Reverses a mistaken entry and posts what it should have been, in one step, so that an order which stays paid
 * stays completed. A refund is reversed with the credit that came with it.
 */
export function correctLedger(order: Order, ledger: Keyed[], mistake: Keyed, truth: Truth): Corrected {
  if (mistake.mark === "reversal") throw new Refusal("conflict", m.correction_of_reversal(), "entryId");
  if (isReversed(mistake, ledger)) throw new Refusal("conflict", m.correction_already_made(), "entryId");
  if (mistake.method === "online_card") throw new Refusal("conflict", m.correction_of_card(), "entryId");

  const credit = creditOf(mistake, ledger);
  const reversals = [mistake, ...(credit ? [credit] : [])].map(({ id, kind, method, amountFils }) => ({
    ...{ kind: opposites[kind], method, amountFils },
    correctsId: id,
  }));
  const reversed = [...ledger, ...reversals];
  const posting = postingFor(mistake, { ...truth, stillOwed: truth.stillOwed ?? !credit });
  const replacements = posting ? postToLedger(withLedger(order, reversed), reversed, posting).entries : [];

  const whole = [...reversed, ...replacements];
  if (openingLeftFils(whole) < 0 || netPaidFils(whole, "channel") < 0)
    throw new Refusal("conflict", m.correction_below_refunds(), "amountFils");
  const openingFils = order.openingFils + openingLeftFils(whole) - openingLeftFils(ledger);
  return { order: withLedger({ ...order, openingFils }, whole), reversals, replacements };
}

/** The credit by which a refund lowered the bill, while it stands. */
export function creditOf<Line extends Keyed>(entry: Line, ledger: Line[]): Line | undefined {
  if (entry.kind !== "refund") return undefined;
  return ledger.find(
    (other) => other.kind === "credit" && other.key === entry.key && !isReversed(other, ledger),
  );
}

/** What a mistaken entry should have been, unless that is nothing at all. */
export function postingFor(mistake: Entry, truth: Truth): Posting | undefined {
  const { amountFils = mistake.amountFils, stillOwed } = truth;
  if (amountFils === 0) return undefined;
  if (!mistake.method) return { kind: "credit", amountFils };
  const method = truth.method ?? mistake.method;
  return mistake.kind === "refund"
    ? { kind: "refund", method, amountFils, stillOwed }
    : { kind: "payment", method, amountFils, alreadyTaken: true };
}
