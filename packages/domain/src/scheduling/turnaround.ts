import type { Flow } from "../catalogue/flow.ts";
import type { SameDay } from "../catalogue/same-day.ts";
import { hourMs } from "../time/dubai-time.ts";
import { leavesSameDayHours, tooSlowForSameDay } from "./same-day.ts";
import { type Dated, type Slot, slotEnd, slotStart, workingDaysBetween } from "./slot.ts";

export const minimumGapHours = 12;

/** The lead time: a pickup starts no sooner than the current hour plus two. */
export function earliestPickup(now: Date): Date {
  return new Date((Math.floor(now.getTime() / hourMs) + 2) * hourMs);
}

export function slowestOf<Service extends { turnaroundDays: number }>(
  services: Service[],
): Service | undefined {
  return services.toSorted((a, b) => b.turnaroundDays - a.turnaroundDays)[0];
}

export function leavesMinimumGap(pickup: Slot, delivery: Slot): boolean {
  return slotStart(delivery).getTime() - slotEnd(pickup).getTime() >= minimumGapHours * hourMs;
}

export function leavesEnoughTime(
  pickup: Slot,
  delivery: Slot,
  services: { turnaroundDays: number; sameDay?: boolean }[],
  sameDay: SameDay | null,
): boolean {
  if (sameDay && workingDaysBetween(pickup, delivery) === 0)
    return leavesSameDayHours(sameDay, pickup, delivery) && !tooSlowForSameDay(services);
  const turnaroundDays = slowestOf(services)?.turnaroundDays ?? 1;
  return workingDaysBetween(pickup, delivery) >= turnaroundDays && leavesMinimumGap(pickup, delivery);
}

/** A new booking's flow and the partner's rate, or an order's own. */
export type ExpressTerms = { flow: Flow; expressPercent: number };

/** Next-day delivery is express, which only the seven-step flow charges for, and not at a rate of 0. */
export function isExpress({ flow, expressPercent }: ExpressTerms, pickup: Dated, delivery: Dated): boolean {
  return flow === "seven-step" && expressPercent > 0 && workingDaysBetween(pickup, delivery) <= 1;
}
