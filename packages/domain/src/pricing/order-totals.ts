import type { Order } from "../orders/order.ts";
import { sumOf } from "../sum-of.ts";
import { itemPriceFils } from "./item.ts";
import { sumOfBasePrices, type Totals, totalsOf } from "./totals.ts";

export type Priced = Pick<
  Order,
  | "services"
  | "items"
  | "quote"
  | "discount"
  | "billed"
  | "express"
  | "tipPercent"
  | "deliveryFeeFils"
  | "minimumOrderFils"
>;

type Account = Priced & Pick<Order, "stage" | "paidFils" | "creditedFils">;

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

/** What the order costs the customer in the end: its bill less credits, or nothing if it is cancelled. */
export function chargeFils(order: Account): number {
  return order.stage === "cancelled" ? 0 : Math.max(0, orderTotals(order).totalFils - order.creditedFils);
}

/** Negative when the customer has paid too much. */
export function balanceDueFils(order: Account): number {
  return chargeFils(order) - order.paidFils;
}

/** The charge without the tip, which is not the laundry's. */
export function revenueFils(order: Account): number {
  return Math.max(0, chargeFils(order) - orderTotals(order).tipFils);
}
