import { m } from "@hamper/messages";
import { quoteAfter } from "../billing/added-services.ts";
import type { Itemisation } from "../billing/itemisation.ts";
import { checkWorkFits, pricedItem } from "../billing/priced-item.ts";
import type { PriceLists } from "../billing/rates.ts";
import { ratesFor } from "../billing/rates.ts";
import { formatAed } from "../money/fils.ts";
import type { LineKind } from "../pricing/bill-line.ts";
import { isCustomerCount } from "../pricing/customer-count.ts";
import { repriced, workLines } from "../pricing/price-bill.ts";
import { sumOfLines } from "../pricing/totals.ts";
import { minimumOf } from "../pricing/van-charges.ts";
import { Refusal } from "../refusal.ts";
import type { Order } from "./order.ts";
import { hasReached, type Stage, stagesBetween } from "./stages.ts";

/** While the laundry is in the shop. Once it has left, a driver may be asking for the old amount. */
export function canItemise(stage: Stage): boolean {
  return stagesBetween("picked_up", "ready").includes(stage);
}

type Bill = {
  stage: Stage;
  billed: boolean;
  quote: { accepted: boolean } | null;
  lines: { kind: LineKind }[];
};

/** The shop has settled what the work is. An accepted quote is a bill before that. */
export function isCounted(order: Bill & Pick<Order, "items">): boolean {
  return isSettled(order, isCustomerCount(order.items));
}

/** The same of an order as the API shows it. */
export function isShownCounted(
  order: Omit<Bill, "billed"> & { total_is_estimate: boolean; counted_by_customer: boolean },
): boolean {
  return isSettled({ ...order, billed: !order.total_is_estimate }, order.counted_by_customer);
}

function isSettled({ stage, billed, quote, lines }: Bill, byCustomer: boolean): boolean {
  const itemised = !byCustomer && lines.some(({ kind }) => kind === "item");
  return billed && (!quote?.accepted || hasReached(stage, "ready") || itemised);
}

/** It was carried over with no total, and either is ready or is known only in words, so nothing can stand in for its bill. */
export function hasNoEstimate(order: Order): boolean {
  return order.source === "carried_over" && !order.billed && (order.stage === "ready" || isInWords(order));
}

/** It was carried over with a description, which has no price of its own. */
export function isInWords({
  source,
  services,
}: Pick<Order, "source"> & { services: { unknown?: true }[] }): boolean {
  return source === "carried_over" && services.some(({ unknown }) => unknown);
}

/** Turns the estimate into the bill, at the partner's own rates. */
export function itemise(order: Order, itemisation: Itemisation, lists: PriceLists): Order {
  const { items: counted, discount, addedServices } = itemisation;
  if (!canItemise(order.stage)) throw new Refusal("status_conflict", m.bill_not_in_shop());
  if (counted.length === 0 && isInWords(order))
    throw new Refusal("invalid", m.switch_count_needed(), "items");
  const rates = ratesFor(order, lists);
  const items = counted.map((item, index) => pricedItem(item, rates, `items.${index}`));
  const quote = quoteAfter(order, { ...order, items }, addedServices);

  const work = Math.max(sumOfLines(workLines({ ...order, items, quote })), minimumOf(order));
  checkWorkFits(work);
  if (discount && discount.amountFils > work) {
    throw new Refusal(
      "invalid",
      m.bill_discount_too_large({ amount: formatAed(work) }),
      "discount.amountFils",
    );
  }
  return repriced({ ...order, items, quote, discount: discount?.amountFils ? discount : null, billed: true });
}
