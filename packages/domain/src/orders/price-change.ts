import { type FastSpeed, isFaster, speedOf } from "../catalogue/speed.ts";
import { totalsOf } from "../pricing/totals.ts";
import type { EventDetails, SpeedChange } from "./history.ts";
import type { Order } from "./order.ts";

/** What the history keeps of any event that changed the total or the speed. */
export function priceChange(
  before: Order,
  after: Order,
): Pick<EventDetails, "total" | "express" | "sameDay"> {
  const [fromFils, toFils] = [totalsOf(before.lines).totalFils, totalsOf(after.lines).totalFils];
  const [express, sameDay] = [changeTo("express", before, after), changeTo("same_day", before, after)];
  return {
    ...(fromFils !== toFils && { total: { fromFils, toFils } }),
    ...(express && { express }),
    ...(sameDay && { sameDay }),
  };
}

function changeTo(speed: FastSpeed, before: Order, after: Order): SpeedChange | null {
  const [from, to] = [speedOf(before), speedOf(after)];
  if (from === to) {
    const isBilled = !before.billed && after.lines.some(({ kind }) => kind === speed);
    return isBilled ? "billed" : null;
  }
  if (to === speed) return before.delivery.outcome && isFaster(to, from) ? "restored" : "added";
  if (from === speed) return after.delivery.outcome && isFaster(from, to) ? "waived" : "dropped";
  return null;
}
