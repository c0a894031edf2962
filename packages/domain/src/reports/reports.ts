import { m } from "@hamper/messages";
import * as v from "valibot";
import { EntryView, netPaidFils } from "../payments/payment.ts";
import { Period } from "../time/period.ts";

export const SalesQuery = v.pipe(
  Period,
  v.forward(
    v.check(
      ({ from, to }) => from <= to,
      () => m.date_range_backward(),
    ),
    ["to"],
  ),
);

const CashUpEntry = v.object({ ...EntryView.entries, orderId: v.string(), reference: v.string() });
export type CashUpEntry = v.InferOutput<typeof CashUpEntry>;

/** What one person took in a day, less what they gave back. */
export const CashUp = v.object({
  id: v.string(),
  name: v.string(),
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

export function cashUpOf(id: string, name: string, takings: CashUpEntry[]): CashUp {
  const [cashFils, cardTerminalFils] = [netPaidFils(takings, "cash"), netPaidFils(takings, "card_terminal")];
  return { id, name, cashFils, cardTerminalFils, takings };
}
