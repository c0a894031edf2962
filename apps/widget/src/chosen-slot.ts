import type { Offer } from "@hamper/domain/catalogue/offer";
import type { SameDay } from "@hamper/domain/catalogue/same-day";
import type { Handover } from "@hamper/domain/orders/handover";
import { tooSlowForSameDay } from "@hamper/domain/scheduling/same-day";
import { slotOf, workingDaysBetween } from "@hamper/domain/scheduling/slot";
import { leavesEnoughTime, minimumGapHours, slowestOf } from "@hamper/domain/scheduling/turnaround";
import { m } from "@hamper/messages";

/** Canonical date and time, each blank until it is chosen. Only a slot after midnight has an `evening`. */
export type ChosenSlot = { date: string; time: string; evening?: string };
export type ChosenLeg = ChosenSlot & { option: Handover };

export const noSlot: ChosenSlot = { date: "", time: "", evening: undefined };

/** Why this delivery can no longer follow this pickup, or null if it can or either is still to be chosen. */
export function deliveryConflict(
  pickup: ChosenSlot,
  delivery: ChosenSlot,
  services: Offer[],
  sameDay: SameDay | null,
): string | null {
  if (!pickup.time || !delivery.time) return null;
  if (
    leavesEnoughTime(
      slotOf(pickup.date, pickup.time, pickup.evening),
      slotOf(delivery.date, delivery.time, delivery.evening),
      services,
      sameDay,
    )
  )
    return null;
  const { name: service = "", turnaroundDays: days = 1 } = slowestOf(services) ?? {};
  const daysLeft = workingDaysBetween(pickup, delivery);
  if (sameDay && daysLeft === 0) {
    const slow = tooSlowForSameDay(services);
    return slow ? m.same_day_not_for({ service: slow.name }) : m.same_day_needs_time();
  }
  if (days > 1 && daysLeft < days) return m.unavailable_turnaround({ service, days });
  return daysLeft < 1 ? m.delivery_before_pickup() : m.unavailable_gap({ hours: minimumGapHours });
}
