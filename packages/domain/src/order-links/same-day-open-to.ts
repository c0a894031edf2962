import type { SameDay } from "../catalogue/same-day.ts";
import type { Order } from "../orders/order.ts";
import { hasReached } from "../orders/stages.ts";
import { slotEnd, workingDaysBetween } from "../scheduling/slot.ts";
import { hourMs } from "../time/dubai-time.ts";

/**
 * The same-day terms on which a customer may move their order. One that is not yet due the same day needs the
 * laundry to offer it still, and counts its hours from now, since nobody has been hurrying with it.
 */
export function sameDayOpenTo(order: Order, laundry: { sameDay: SameDay | null }, now: Date): SameDay | null {
  const { sameDay, pickup, delivery } = order;
  if (!sameDay || workingDaysBetween(pickup, delivery) === 0) return sameDay;
  if (!laundry.sameDay) return null;
  if (!pickup.outcome || hasReached(order.stage, "ready")) return sameDay;
  const heldHours = Math.max(0, now.getTime() - slotEnd(pickup).getTime()) / hourMs;
  return { ...sameDay, hours: sameDay.hours + heldHours };
}
