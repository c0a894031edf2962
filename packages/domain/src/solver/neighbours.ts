import type { Visit } from "./tour.ts";

const nearestCount = 100;
const adjacentCount = 10;
const waitingWeight = 0.2;

/** Tells each visit which others are worth looking at, so that a step costs the same on any size of problem. */
export function findNeighbours(visits: readonly Visit[]): void {
  for (const visit of visits) {
    const others = visits.filter((other) => other !== visit);
    visit.nearest = lowest(nearestCount, others, (other) => visit.distanceTo(other));
    visit.predecessors = lowest(adjacentCount, others, (other) => delay(other, visit, visit.timeFrom(other)));
    visit.successors = lowest(adjacentCount, others, (other) => delay(visit, other, visit.timeTo(other)));
  }
}

/** The drive plus a share of the wait that cannot be avoided; infinite if `to` cannot follow `from`. */
function delay({ stop: from }: Visit, { stop: to }: Visit, drive: number): number {
  if (from.opens + from.serviceTime + drive > to.closes) return Infinity;
  return drive + waitingWeight * Math.max(0, to.opens - from.closes - from.serviceTime - drive);
}

/** The `count` visits with the lowest finite scores, lowest first, without sorting the rest. */
function lowest(count: number, visits: readonly Visit[], scoreOf: (visit: Visit) => number): Visit[] {
  const kept: { visit: Visit; score: number }[] = [];
  let cutoff = Infinity;
  for (const visit of visits) {
    const score = scoreOf(visit);
    if (score >= cutoff) continue;
    kept.splice(kept.findLastIndex((entry) => entry.score <= score) + 1, 0, { visit, score });
    if (kept.length > count) cutoff = kept.pop()?.score ?? cutoff;
  }
  return kept.map(({ visit }) => visit);
}
