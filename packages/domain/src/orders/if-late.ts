import type { Speed } from "../catalogue/speed.ts";
import { shownSpeedPrices } from "../pricing/speed-prices.ts";
import type { Dated, Slot } from "../scheduling/slot.ts";
import { expressMetUntil } from "./missed-promise.ts";
import type { CustomerOrder } from "./order-view.ts";
import { shownSpeedTerms } from "./shown-speed.ts";

export type Slots = { pickup: Dated; agreed: Slot; delivery: Slot };

/** `express` is what a same-day order pays first, and until when. */
type IfLate = { standardFils: number; express: { totalFils: number; until: Date } | null };

/** What an order, as the API shows it, comes to if it is delivered after the agreed slot. */
export function shownIfLate(order: CustomerOrder, speed: Speed, { pickup, agreed, delivery }: Slots): IfLate {
  const prices = shownSpeedPrices(order);
  const until =
    speed === "same_day" ? expressMetUntil(shownSpeedTerms(order), pickup, agreed, delivery) : null;
  const totalFils = Math.min(prices.express, prices.same_day);
  return { standardFils: prices.standard, express: until && { totalFils, until } };
}
