import type { Location } from "../areas/location.ts";
import { sumOf } from "../sum-of.ts";
import { hourMs, minuteMs } from "../time/dubai-time.ts";
import type { Van } from "./day.ts";
import { bagsOf, type DayLeg, type Fix, isUnderway, type Locate, waitOf } from "./day-facts.ts";
import { metresApart } from "./roads.ts";
import type { RouteSettings } from "./route-settings.ts";

const freshForMs = 10 * minuteMs;
const shopRadiusMetres = 300;
/** A laptop's guess from its network says less than the last stop does. */
const usefulAccuracyMetres = 1000;

type Sighting = {
  theirs: DayLeg[];
  position: Fix | null;
  now: Date;
  shop: Location;
  pace: RouteSettings;
  locate: Locate;
};

/** Where a van is, or null if it is at the shop. Between its last sighting and its next stop, it is taken to be driving. */
export function whereabouts(sighting: Sighting): Van["onRoad"] {
  const { theirs, position, now, shop, locate } = sighting;
  const finishedMs = ({ leg }: DayLeg): number => leg.finishedAt?.getTime() ?? 0;
  const [latest] = theirs.filter(finishedMs).toSorted((a, b) => finishedMs(b) - finishedMs(a));
  const lastStopMs = latest ? finishedMs(latest) : 0;
  const fix =
    position && position.accuracyMetres <= usefulAccuracyMetres && position.at.getTime() >= lastStopMs
      ? position
      : null;
  const isRecent = now.getTime() - lastStopMs < hourMs;

  const next = headingTo(theirs);
  const isOut =
    fix && now.getTime() - fix.at.getTime() < freshForMs
      ? metresApart(fix.location, shop) > shopRadiusMetres && Boolean(latest ?? next)
      : isRecent;
  if (!isOut && !(next && isUnderway(next.leg))) return null;

  const inVan = theirs.filter(
    ({ leg, order }) => leg.kind === "pickup" && leg.outcome === "completed" && order.stage === "picked_up",
  );
  const seenAt = fix?.location ?? (latest && isRecent ? locate(latest) : null) ?? shop;
  const leftMs = Math.max(lastStopMs, fix?.at.getTime() ?? 0, next?.leg.startedAt?.getTime() ?? 0);
  const goal = (next && locate(next)) ?? seenAt;
  return {
    location: next?.leg.arrivedAt ? goal : partWay(seenAt, goal, now.getTime() - leftMs, sighting.pace),
    collected: sumOf(inVan, bagsOf),
  };
}

/** Whether a van was at one of these stops by then, or on its way to a pickup, or had left one within the hour. */
export function wasOutAt(theirs: DayLeg[], at: Date): boolean {
  return theirs.some(({ leg }) => {
    const since = (leg.kind === "pickup" ? leg.startedAt : leg.arrivedAt) ?? leg.finishedAt;
    return since && since < at && at.getTime() - (leg.finishedAt ?? at).getTime() < hourMs;
  });
}

/** The stop that is under way, or else the first of the route if that has been dispatched. */
function headingTo(theirs: DayLeg[]): DayLeg | undefined {
  const open = theirs.filter(({ leg, order }) => !leg.outcome && !waitOf(order, leg));
  const dueMs = ({ planned }: DayLeg): number => planned?.expectedAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  const [first] = open.toSorted((a, b) => dueMs(a) - dueMs(b));
  return (
    open.find(({ leg }) => leg.arrivedAt) ??
    open.find(({ leg }) => isUnderway(leg)) ??
    (first?.leg.startedAt ? first : undefined)
  );
}

function partWay(from: Location, to: Location, drivenMs: number, pace: RouteSettings): Location {
  const drivenMetres = (Math.max(0, drivenMs) / hourMs) * pace.speedKmh * 1000;
  const share = drivenMetres / (metresApart(from, to) * pace.detourFactor);
  return share < 1
    ? { lat: from.lat + (to.lat - from.lat) * share, lng: from.lng + (to.lng - from.lng) * share }
    : to;
}
