import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { type Slot, slotOf, slotStart } from "@hamper/domain/scheduling/slot";
import { dubaiDate, hourMs, type IsoDate } from "@hamper/domain/time/dubai-time";
import type { Person } from "./person.ts";

export function slotFor(order: CustomerOrder, leg: LegKind): Slot {
  return slotOf(order[`${leg}_date`], order[`${leg}_time`]);
}

export function today({ clock }: Person): IsoDate {
  return dubaiDate(clock.now());
}

/** Negative once the slot has begun. */
export function hoursUntil({ clock }: Person, order: CustomerOrder, leg: LegKind): number {
  return (slotStart(slotFor(order, leg)).getTime() - clock.now().getTime()) / hourMs;
}

/** 0 for what has not happened. */
export function hoursSince({ clock }: Person, timestamp: string | null | undefined): number {
  return timestamp ? (clock.now().getTime() - Date.parse(timestamp)) / hourMs : 0;
}
