import { type InvoiceContent, netFilsOf } from "../invoices/invoice.ts";
import type { Entry } from "../payments/payment.ts";
import type { Account } from "./accounts.ts";

/** One of the two amounts is zero. */
export type JournalLine = { account: Account; debitFils: number; creditFils: number };

/** A document makes a sale and a debt, and a credit note takes both back. The tip is held for the staff. */
export function journalOfInvoice(
  invoice: Pick<InvoiceContent, "kind" | "totalFils" | "tipFils" | "vatFils">,
): JournalLine[] {
  const isCredit = invoice.kind === "credit_note";
  const debt: Amount[] = [["receivables", invoice.totalFils]];
  const parts: Amount[] = [
    [isCredit ? "sales_credits" : "sales", netFilsOf(invoice)],
    ["vat", invoice.vatFils],
    ["tips", invoice.tipFils],
  ];
  return isCredit ? lines(parts, debt) : lines(debt, parts);
}

/** A payment settles a debt, and a refund does the reverse. A credit moves no money: its credit note has its lines. */
export function journalOfEntry({ kind, method, amountFils }: Entry): JournalLine[] {
  if (!method) return [];
  const money: Amount[] = [[method, amountFils]];
  const debt: Amount[] = [["receivables", amountFils]];
  return kind === "refund" ? lines(debt, money) : lines(money, debt);
}

/** At the handover an opening balance settles its part of the bill, as a document would the rest. Negative undoes that. */
export function journalOfOpeningUsed(fils: number): JournalLine[] {
  const debt: Amount[] = [["receivables", Math.abs(fils)]];
  const opening: Amount[] = [["opening_balance", Math.abs(fils)]];
  return fils < 0 ? lines(opening, debt) : lines(debt, opening);
}

/** Commission and payouts both come off what a channel owes. Negative puts them back on. */
export function journalOfChannel(account: "commission" | "payouts", fils: number): JournalLine[] {
  const own: Amount[] = [[account, Math.abs(fils)]];
  const debt: Amount[] = [["channel", Math.abs(fils)]];
  return fils < 0 ? lines(debt, own) : lines(own, debt);
}

type Amount = [Account, fils: number];

function lines(debits: Amount[], credits: Amount[]): JournalLine[] {
  return [
    ...debits.map(([account, debitFils]) => ({ account, debitFils, creditFils: 0 })),
    ...credits.map(([account, creditFils]) => ({ account, debitFils: 0, creditFils })),
  ].filter(({ debitFils, creditFils }) => debitFils || creditFils);
}
