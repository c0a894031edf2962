import { m } from "@hamper/messages";
import * as v from "valibot";
import { nameIn } from "../language/name-in.ts";
import { toAed } from "../money/fils.ts";
import { type Adjustment, type BillLine, isAdjustment, lineKinds } from "../pricing/bill-line.ts";

const adjustmentLabels: Record<Adjustment, () => string> = {
  quote: m.bill_quote,
  minimum_order: m.bill_minimum_order,
  discount: m.bill_discount,
  express: m.express,
  delivery_fee: m.delivery_fee,
  tip: m.tip,
};

/** A line of the bill as the API reads it back. `amount` is AED, and null for work that a quote covers. */
export const LineView = v.object({
  kind: v.picklist(lineKinds),
  name: v.string(),
  quantity: v.nullable(v.number()),
  kg: v.nullable(v.number()),
  amount: v.nullable(v.number()),
  note: v.string(),
});
export type LineView = v.InferOutput<typeof LineView>;

export function lineView(line: BillLine): LineView {
  const { kind, quantity, grams, amountFils, note } = line;
  return {
    kind,
    name: isAdjustment(kind) ? adjustmentLabels[kind]() : nameIn(line),
    quantity,
    kg: grams && grams / 1000,
    amount: amountFils && toAed(amountFils),
    note,
  };
}

/** "Shirt × 3", "Wash & Fold, 10.5 kg", "Tip". */
export function describeLine({ name, quantity, kg }: LineView): string {
  if (kg !== null) return m.bill_weighed({ name, kg });
  return quantity === null ? name : m.bill_counted({ name, quantity });
}
