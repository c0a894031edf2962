import { itemAt } from "../solver/item-at.ts";
import { vanOf } from "./day.ts";
import { type Place, type Plan, withoutStop, withStop, withStopAt, withTechnician } from "./plan.ts";

/** A stop is given to a technician by hand, or to nobody. Choosing the technician pins it, so that Improve keeps it there. */
export function moveByHand(plan: Plan, stop: number, place: Place | null): Plan {
  if (!place) return withTechnician(withoutStop(plan, stop), stop, null);
  const { technicianId } = itemAt(plan.day.vans, place.van);
  const was = itemAt(plan.day.stops, stop);
  const moved = was.obstacle ? withTechnician(plan, stop, technicianId) : withStopAt(plan, stop, place);
  return was.technicianId === technicianId ? moved : withStop(moved, stop, { pinnedTo: technicianId });
}

/** Anything but the stop that a working technician is at or heading to, and those that need the office first. */
export function canMoveByHand({ day }: Plan, stop: number): boolean {
  const { hold, technicianId, obstacle } = itemAt(day.stops, stop);
  if (obstacle === "not_accepted" || obstacle === "needs_rescheduling") return false;
  return hold !== "underway" || vanOf(day, technicianId) < 0;
}
