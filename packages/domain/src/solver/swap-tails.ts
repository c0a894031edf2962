import type { Tour, Visit } from "./tour.ts";

/**
 * Lets two ruined tours exchange everything after a cut in each, at the cheapest cuts that look feasible.
 * Reinsertion alone seldom gets there, since a tail can be far longer than a string.
 */
export function swapTails(one: Tour, other: Tour): void {
  let cuts: [Visit, Visit] | undefined;
  let lowestChange = Infinity;
  for (let cut = one.start; cut !== one.end; cut = cut.next) {
    for (let otherCut = other.start; otherCut !== other.end; otherCut = otherCut.next) {
      if (otherCut.departure > cut.next.latestArrival) break;
      const joins = cut.distanceTo(otherCut.next) + cut.next.distanceFrom(otherCut);
      const change = joins - cut.legDistance - otherCut.legDistance;
      if (change >= lowestChange) continue;
      const swapsAll = cut === one.start && otherCut === other.start;
      const swapsNothing = cut.next === one.end && otherCut.next === other.end;
      if (swapsAll || swapsNothing) continue;
      if (!canJoin(one, cut, otherCut.next) || !canJoin(other, otherCut, cut.next)) continue;
      lowestChange = change;
      cuts = [cut, otherCut];
    }
  }
  if (cuts === undefined) return;

  const tail = one.visits(cuts[0]);
  const otherTail = other.visits(cuts[1]);
  if (!tail.every((visit) => other.admits(visit)) || !otherTail.every((visit) => one.admits(visit))) return;
  const head = one.visits().slice(0, one.size - tail.length);
  const otherHead = other.visits().slice(0, other.size - otherTail.length);
  one.assign(head.concat(otherTail));
  other.assign(otherHead.concat(tail));
}

/** Exact only if both vehicles end their shifts at one place and time, so the result is checked again. */
function canJoin({ vehicle }: Tour, head: Visit, tail: Visit): boolean {
  return (
    head.departure + head.timeTo(tail) <= tail.latestArrival &&
    Math.max(head.peakLoadSoFar + tail.toDeliver, head.collected + tail.peakLoadAhead) <= vehicle.capacity
  );
}
