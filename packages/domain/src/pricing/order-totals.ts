import type { Order } from "../orders/order.ts";
import { sumOfBasePrices, type Totals, totalsOf } from "./totals.ts";

type Priced = Pick<
  Order,
  "services" | "quote" | "billed" | "express" | "tipPercent" | "deliveryFeeFils" | "minimumOrderFils"
>;

/** The estimate, which leaves out express and the minimum order, until the order is billed. */
export function orderTotals(order: Priced): Totals {
  const workFils = order.quote?.accepted ? order.quote.amountFils : sumOfBasePrices(order.services);
  return totalsOf({
    ...order,
    serviceFils: order.billed ? Math.max(workFils, order.minimumOrderFils) : workFils,
    express: order.billed && order.express,
  });
}

export function balanceDueFils(order: Priced & Pick<Order, "stage">): number {
  return order.stage === "cancelled" ? 0 : orderTotals(order).totalFils;
}
