import * as v from "valibot";
import { sumOf } from "../sum-of.ts";
import { OpenPeriod, runsForward } from "../time/period.ts";
import { type Account, accounts, channelAccounts } from "./accounts.ts";
import type { JournalLine } from "./journal-lines.ts";

export const TrialBalanceQuery = v.pipe(OpenPeriod, runsForward());

/** A balance is debits less credits, so a credit balance is negative. */
export const AccountBalance = v.object({
  account: v.picklist(accounts),
  openingFils: v.number(),
  debitFils: v.number(),
  creditFils: v.number(),
  closingFils: v.number(),
});
export type AccountBalance = v.InferOutput<typeof AccountBalance>;

/** Receivables as the orders tell it, without the journal. */
export const Owed = v.object({
  unpaidFils: v.number(),
  refundsDueFils: v.number(),
  /** Documents less payments, for orders that are neither handed over nor cancelled. */
  inProgressFils: v.number(),
});
export type Owed = v.InferOutput<typeof Owed>;

/** `owed` is as of now, so a period that has ended has none. */
export const TrialBalance = v.object({ accounts: v.array(AccountBalance), owed: v.nullable(Owed) });
export type TrialBalance = v.InferOutput<typeof TrialBalance>;

const shownOnceUsed: Account[] = ["opening_balance", ...channelAccounts];

/** Every account's balance, from the lines before a period and those in it, or from sums of them. */
export function balancesOf(before: JournalLine[], during: JournalLine[]): AccountBalance[] {
  const used = new Set([...before, ...during].map(({ account }) => account));
  const shown = accounts.filter((account) => used.has(account) || !shownOnceUsed.includes(account));
  return shown.map((account) => {
    const sum = (lines: JournalLine[], side: "debitFils" | "creditFils"): number =>
      sumOf(lines, (line) => (line.account === account ? line[side] : 0));
    const openingFils = sum(before, "debitFils") - sum(before, "creditFils");
    const [debitFils, creditFils] = [sum(during, "debitFils"), sum(during, "creditFils")];
    return { account, openingFils, debitFils, creditFils, closingFils: openingFils + debitFils - creditFils };
  });
}

/** The six columns of a printed trial balance, where a balance stands on its own side and nothing is negative. */
export const balanceColumns = {
  openingDebit: ({ openingFils }) => Math.max(0, openingFils),
  openingCredit: ({ openingFils }) => Math.max(0, -openingFils),
  debits: ({ debitFils }) => debitFils,
  credits: ({ creditFils }) => creditFils,
  closingDebit: ({ closingFils }) => Math.max(0, closingFils),
  closingCredit: ({ closingFils }) => Math.max(0, -closingFils),
} satisfies Record<string, (balance: AccountBalance) => number>;
