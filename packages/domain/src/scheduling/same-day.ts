import type { SameDay } from "../catalogue/same-day.ts";
import { hourMs } from "../time/dubai-time.ts";
import { type Slot, slotEnd, slotStart } from "./slot.ts";

/** The hours run from the end of the pickup slot to the start of the delivery's. */
export function leavesSameDayHours({ hours }: SameDay, pickup: Slot, delivery: Slot): boolean {
  return slotStart(delivery).getTime() - slotEnd(pickup).getTime() >= hours * hourMs;
}

/** A service that rules same day out, if there is one. */
export function tooSlowForSameDay<Service extends { sameDay?: boolean }>(
  services: Service[],
): Service | undefined {
  return services.find(({ sameDay }) => !sameDay);
}
