import type { Page } from "@hamper/domain/answer";
import type { Listing } from "@hamper/domain/orders/listing";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { type Counter, stageViews } from "@hamper/domain/orders/stages";
import { type LiveScope, someOrders } from "../../components/live-scope.ts";
import type { JobSearch } from "./job-search.ts";

/** A page is stale if it shows the order, or if the order may have come into it. */
export function pageScope(search: JobSearch, isSorted: boolean): LiveScope {
  const mayList = (listing: Listing | undefined): boolean => {
    const counter = counterOf(listing, search);
    return counter !== undefined && counter === (search.status ?? counter);
  };
  return someOrders<Page<OrderView>>(({ orderId, before, after }, { data }) => {
    const keptItsPlace = mayList(before) && !isSorted && !looksDeeper(search);
    return data.some(({ id }) => id === orderId) || (mayList(after) && !keptItsPlace);
  });
}

export function countsScope(search: JobSearch): LiveScope {
  return someOrders(({ before, after }) => {
    const [was, is] = [counterOf(before, search), counterOf(after, search)];
    return was !== is || (is !== undefined && looksDeeper(search));
  });
}

/** Where an order is counted, unless its days rule it out. */
function counterOf(
  listing: Listing | undefined,
  { from, to, pickup, delivery }: JobSearch,
): Counter | undefined {
  if (!listing || listing.practice) return undefined;
  const isOnDays =
    (!from || from <= listing.receivedOn) &&
    (!to || listing.receivedOn <= to) &&
    (!pickup || pickup === listing.pickup.day) &&
    (!delivery || delivery === listing.delivery.day);
  return isOnDays ? stageViews[listing.stage].counter : undefined;
}

/** The filter asks what a listing does not say. */
function looksDeeper({ q, unpaid }: JobSearch): boolean {
  return Boolean(q || unpaid);
}
