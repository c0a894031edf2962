import * as v from "valibot";
import { EntryView, netPaidFils } from "../payments/payment.ts";
import { Period, runsForward } from "../time/period.ts";

export const SalesQuery = v.pipe(Period, runsForward());

/** An order's part of a payment or a refund, or the part that is no order's. */
const CashUpEntry = v.object({
  ...EntryView.entries,
  orderId: v.nullable(v.string()),
  reference: v.nullable(v.string()),
});
export type CashUpEntry = v.InferOutput<typeof CashUpEntry>;

/** What one person or API key took in a day, less what they gave back. */
export const CashUp = v.object({
  id: v.string(),
  name: v.string(),
  isKey: v.boolean(),
  cashFils: v.number(),
  cardTerminalFils: v.number(),
  takings: v.array(CashUpEntry),
});
export type CashUp = v.InferOutput<typeof CashUp>;

/** Invoices and receipts, less credit notes. The first three parts add up to the total. */
export const Sales = v.object({
  netFils: v.number(),
  vatFils: v.number(),
  tipFils: v.number(),
  totalFils: v.number(),
  documents: v.number(),
});
export type Sales = v.InferOutput<typeof Sales>;

export function cashUpOf(taker: Pick<CashUp, "id" | "name" | "isKey">, takings: CashUpEntry[]): CashUp {
  const [cashFils, cardTerminalFils] = [netPaidFils(takings, "cash"), netPaidFils(takings, "card_terminal")];
  return { ...taker, cashFils, cardTerminalFils, takings };
}
