import type { Location } from "../areas/location.ts";
import type { Leg } from "../orders/leg.ts";
import { type Fix, isUnderway } from "../planner/day-facts.ts";
import type { Forecast } from "../planner/forecast.ts";
import { metresApart } from "../planner/roads.ts";
import { slotStart } from "../scheduling/slot.ts";
import { hourMs, minuteMs } from "../time/dubai-time.ts";
import type { ShownVan } from "./route-progress.ts";
import { isVanFresh } from "./van-age.ts";

const shownAheadMs = hourMs;
const usefulAccuracyMetres = 500;
const doorstepMetres = 200;
/** How long a driver is given to leave a door that has no pin. */
const leavingMs = 3 * minuteMs;

/** Another stop of the same driver, open or lately ended, and its address's pin. */
export type OtherCall = { leg: Leg; pin: Location | null };

type Facts = {
  leg: Leg;
  forecast: Pick<Forecast, "stopsBefore" | "expectedAt">;
  position: Fix | null;
  isOnShift: boolean;
  others: OtherCall[];
  now: Date;
};

/** The van, while it is on its way to this stop and its position can give away nobody else's address. */
export function shownVan({ leg, forecast, position, isOnShift, others, now }: Facts): ShownVan | null {
  if (!position || !isOnShift || forecast.stopsBefore > 0 || !leg.startedAt || leg.arrivedAt) return null;
  const dueMs = Math.max(slotStart(leg).getTime(), forecast.expectedAt.getTime());
  if (dueMs - now.getTime() > shownAheadMs) return null;
  if (others.some((other) => isUnderway(other.leg) || isAtOpenDoor(other, position))) return null;

  const ageMs = Math.max(0, now.getTime() - position.at.getTime());
  const isUseful = isVanFresh(ageMs) && position.accuracyMetres <= usefulAccuracyMetres;
  const isOnThisDrive =
    position.at >= leg.startedAt && lastDoors(others).every((door) => hasLeft(door, position));
  return isUseful && isOnThisDrive ? { location: position.location, ageMs } : null;
}

/** A driver may make a delivery out of turn, and tap nothing until it is done. */
function isAtOpenDoor({ leg, pin }: OtherCall, { location }: Fix): boolean {
  return !leg.outcome && pin !== null && metresApart(location, pin) <= doorstepMetres;
}

/** The stop that the driver last made, and any begun and called off since, at which they may have been standing. */
function lastDoors(others: OtherCall[]): OtherCall[] {
  const made = others.filter(({ leg }) => leg.outcome === "completed" || leg.outcome === "failed");
  const lastMs = Math.max(1, ...made.map(endedMs));
  return others.filter((call) => endedMs(call) >= lastMs && (made.includes(call) || call.leg.startedAt));
}

/** A driver ends a stop at its door, and the van may stand there for a while afterwards. */
function hasLeft(door: OtherCall, { location, at }: Fix): boolean {
  const sinceMs = at.getTime() - endedMs(door);
  return door.pin ? sinceMs > 0 && metresApart(location, door.pin) > doorstepMetres : sinceMs > leavingMs;
}

function endedMs({ leg }: OtherCall): number {
  return leg.finishedAt?.getTime() ?? 0;
}
