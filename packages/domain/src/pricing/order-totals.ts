import type { OrderedService } from "../catalogue/ordered-service.ts";
import { sumOf } from "../sum-of.ts";
import { type Item, itemPriceFils } from "./item.ts";
import { sumOfBasePrices, type Totals, totalsOf } from "./totals.ts";

/** The part of an order that decides its total. */
export type Priced = {
  services: OrderedService[];
  items: Item[];
  quote: { amountFils: number; note: string; accepted: boolean } | null;
  discount: { amountFils: number; reason: string } | null;
  /** The total is the final bill, no longer an estimate. */
  billed: boolean;
  express: boolean;
  tipPercent: number;
  deliveryFeeFils: number;
  minimumOrderFils: number;
};

/** The estimate, which leaves out express and the minimum order, until the order is billed. */
export function orderTotals(order: Priced): Totals {
  const discounted = workFils(order) - (order.discount?.amountFils ?? 0);
  return totalsOf({
    serviceFils: order.billed ? Math.max(discounted, order.minimumOrderFils) : discounted,
    express: order.billed && order.express,
    tipPercent: order.tipPercent,
    deliveryFeeFils: order.deliveryFeeFils,
  });
}

/** The price that the customer agreed to, or else what was weighed and counted, or else the estimate. */
export function workFils({ quote, items, services }: Pick<Priced, "quote" | "items" | "services">): number {
  if (quote?.accepted) return quote.amountFils;
  if (items.length === 0) return sumOfBasePrices(services);
  return sumOf(items, itemPriceFils);
}
