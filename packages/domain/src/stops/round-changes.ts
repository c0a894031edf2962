import { inDrivingOrder } from "./driving-order.ts";
import {
  findLeg,
  type HeardRound,
  isSameLeg,
  type SeenRound,
  type SeenStop,
  seeRound,
} from "./seen-round.ts";
import { isOpen, type Stop } from "./stop.ts";

/** "rescheduled": it has left today's list for another time. "closed": the office has said how it ended. */
type Loss = "cancelled" | "taken_away" | "rescheduled" | "closed";
export type StopChange = { kind: Loss | "added" | "new_slot" | "new_address"; stop: SeenStop };

export type RoundChanges = {
  stops: StopChange[];
  isReordered: boolean;
  /** Only if the shift has changed. Null `hours` are a day off. */
  shift?: Pick<SeenRound, "hours">;
};

/** What others have done to a technician's day since they last saw it. */
export function roundChanges(seen: SeenRound, round: HeardRound): RoundChanges {
  const { stops: current, hours } = seeRound(round);
  const lost = seen.stops.filter((was) => !findLeg(current, was));
  const changed = current.flatMap((stop) =>
    changesTo(findLeg(seen.stops, stop), stop).map((kind) => ({ kind, stop })),
  );
  // A stop that is news already may well have another place in the list.
  const unchanged = current.filter((stop) => !changed.some((change) => change.stop === stop));
  const isSameShift = hours?.starts === seen.hours?.starts && hours?.ends === seen.hours?.ends;
  return {
    stops: [...lost.map((stop) => ({ kind: lossOf(stop, round.stops), stop })), ...changed],
    isReordered: sequenceOf(unchanged) !== sequenceOf(seen.stops.filter((was) => findLeg(unchanged, was))),
    ...(!isSameShift && { shift: { hours } }),
  };
}

/** Those whose bags were checked in, and have now to be handed back. */
export function strandedIn({ stops }: RoundChanges): SeenStop[] {
  const stranding: StopChange["kind"][] = ["cancelled", "taken_away", "rescheduled"];
  return stops.flatMap(({ kind, stop }) => (stop.isInVan && stranding.includes(kind) ? stop : []));
}

function changesTo(was: SeenStop | undefined, now: SeenStop): StopChange["kind"][] {
  if (!was) return ["added"];
  return [
    ...(was.date !== now.date || was.time !== now.time ? (["new_slot"] as const) : []),
    ...(was.place !== now.place ? (["new_address"] as const) : []),
  ];
}

function lossOf(was: SeenStop, stops: Stop[]): Loss {
  const [last] = stops
    .filter((stop) => isSameLeg(stop, was) && stop.attempt >= was.attempt)
    .toSorted((a, b) => b.attempt - a.attempt);
  if (!last) return "taken_away";
  if (isOpen(last) || last.rescheduled) return "rescheduled";
  return last.state === "called_off" ? "cancelled" : "closed";
}

/** By the plan's own times, which stand still while the expected ones follow the van. */
function sequenceOf(stops: SeenStop[]): string {
  return inDrivingOrder(stops.map((stop) => ({ ...stop, expectedAt: stop.plannedAt, finishedAt: null })))
    .map(({ orderId }) => orderId)
    .join();
}
