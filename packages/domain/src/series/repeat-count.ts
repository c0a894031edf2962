import { type PriceLists, ratesFor } from "../billing/rates.ts";
import { withDerivedFlags } from "../orders/derived-flags.ts";
import { withFlag } from "../orders/flags.ts";
import type { Order } from "../orders/order.ts";
import type { Item, Rate } from "../pricing/item.ts";
import { repriced } from "../pricing/price-bill.ts";
import type { Plan } from "./plan.ts";

/**
 * Gives an occurrence the count that its series was booked with, at today's rates. A garment that has left the
 * price list, or is now priced by another unit, keeps its last price, and the office decides whether to go on.
 */
export function repeatCount(order: Order, { items: planned }: Plan, latest: Order, lists: PriceLists): Order {
  if (!planned) return order;
  const rates = ratesFor(order, lists);
  const items = planned.map((item): Item => {
    const { name, nameAr, priceFils, byWeight } = rateOf(item, [...rates, ...latest.items]) ?? item;
    return { ...item, name, nameAr, priceFils, byWeight };
  });
  const counted = repriced({ ...order, items });
  const allListed = planned.every((item) => rateOf(item, rates));
  return withDerivedFlags(allListed ? counted : withFlag(counted, "no_longer_offered"));
}

function rateOf({ id, unit, byWeight }: Item, rates: Rate[]): Rate | undefined {
  return rates.find((rate) => rate.id === id && rate.unit === unit && !rate.byWeight === !byWeight);
}
