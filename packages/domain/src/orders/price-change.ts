import { totalsOf } from "../pricing/totals.ts";
import type { EventDetails, ExpressChange } from "./history.ts";
import type { Order } from "./order.ts";

/** What the history keeps of any event that changed the total or express. */
export function priceChange(before: Order, after: Order): Pick<EventDetails, "total" | "express"> {
  const [fromFils, toFils] = [totalsOf(before.lines).totalFils, totalsOf(after.lines).totalFils];
  const express = expressChange(before, after);
  return { ...(fromFils !== toFils && { total: { fromFils, toFils } }), ...(express && { express }) };
}

function expressChange(before: Order, after: Order): ExpressChange | null {
  if (before.express === after.express)
    return after.express && after.billed && !before.billed ? "billed" : null;
  if (after.express) return before.delivery.outcome ? "restored" : "added";
  return after.delivery.outcome ? "waived" : "dropped";
}
