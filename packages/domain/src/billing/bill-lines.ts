import { m } from "@hamper/messages";
import type { Item } from "../pricing/item.ts";
import { itemPriceFils } from "../pricing/item.ts";
import { orderTotals, type Priced, workFils } from "../pricing/order-totals.ts";

const adjustmentLabels = {
  quote: m.bill_quote,
  discount: m.bill_discount,
  minimum_order: m.bill_minimum_order,
  express: m.express,
  delivery_fee: m.delivery_fee,
  tip: m.tip,
};
export type Adjustment = keyof typeof adjustmentLabels;

export const lineKinds = ["item", "service", ...(Object.keys(adjustmentLabels) as Adjustment[])] as const;

export type BillLine = {
  kind: (typeof lineKinds)[number];
  /** The service's or the item's, or else the kind again. */
  id: string;
  name: string;
  nameAr?: string;
  /** An item has one of these two. */
  quantity: number | null;
  grams: number | null;
  /** Null for work that a quote covers. */
  amountFils: number | null;
  note: string;
};

/** The bill as everyone reads it. Its amounts add up to the order's total. */
export function billLines(order: Priced): BillLine[] {
  const { items, services, quote, discount } = order;
  const totals = orderTotals(order);
  const discountFils = discount?.amountFils ?? 0;
  const work =
    items.length > 0
      ? items.map(itemLine)
      : services.map(({ id, name, nameAr, priceFils }) => ({
          ...line("service", id, name, priceFils),
          nameAr,
        }));
  const adjustments = [
    { ...adjustment("discount", -discountFils), note: discount?.reason ?? "" },
    adjustment("minimum_order", totals.serviceFils - (workFils(order) - discountFils)),
    adjustment("express", totals.expressFils),
    adjustment("delivery_fee", totals.deliveryFeeFils),
    adjustment("tip", totals.tipFils),
  ];
  return [
    ...(quote?.accepted
      ? [...work.map((covered) => ({ ...covered, amountFils: null })), adjustment("quote", quote.amountFils)]
      : work),
    ...adjustments.filter(({ amountFils }) => amountFils),
  ];
}

function itemLine(item: Item): BillLine {
  const { id, name, nameAr, byWeight, quantity, note } = item;
  return {
    kind: "item",
    id,
    name,
    quantity: byWeight ? null : quantity,
    grams: byWeight ? quantity : null,
    amountFils: itemPriceFils(item),
    nameAr,
    note,
  };
}

function adjustment(kind: Adjustment, amountFils: number): BillLine {
  return line(kind, kind, adjustmentLabels[kind](), amountFils);
}

function line(kind: BillLine["kind"], id: string, name: string, amountFils: number): BillLine {
  return { kind, id, name, quantity: null, grams: null, amountFils, note: "" };
}
