import { type Day, pinnedTechnicianOf, type Van } from "./day.ts";

/**
 * The day without the vans that could make no difference, so that a plan's cost does not grow with the team.
 * Idle vans with the same shift and size are interchangeable, and only the first `eachKind` of them stay.
 */
export function withFewerVans(day: Day, eachKind: number): Day {
  const busy = new Set(day.stops.flatMap((stop) => [stop.technicianId, pinnedTechnicianOf(stop)]));
  const counts = new Map<string, number>();
  const vans = day.vans.filter((van) => {
    if (van.onRoad || busy.has(van.technicianId)) return true;
    const count = (counts.get(kindOf(van)) ?? 0) + 1;
    counts.set(kindOf(van), count);
    return count <= eachKind;
  });
  return { ...day, vans };
}

/** The same for vans that, standing at the shop, could drive each other's routes. */
function kindOf({ startMinute, endMinute, bags }: Van): string {
  return `${startMinute} ${endMinute} ${bags}`;
}
