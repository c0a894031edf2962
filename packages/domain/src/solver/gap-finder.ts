import type { Random } from "./random.ts";
import type { Tour, Visit } from "./tour.ts";

const blinkRate = 0.01;

/** More than any insertion adds, yet a small integer, which Infinity is not. */
export const anyDetour: number = 2 ** 30 - 1;

/** Keeps the cheapest of the gaps it is shown that one visit fits. The tours must be feasible. */
export class GapFinder {
  /** The visit before the best gap. */
  after: Visit | null = null;
  addedDistance = 0;

  /** Given `random`, it overlooks a gap now and then, which varies the search. A gap must add less than `allowance`. */
  constructor(
    private readonly visit: Visit,
    private readonly random?: Random,
    allowance: number = anyDetour,
  ) {
    this.addedDistance = allowance | 0;
  }

  tryTour(tour: Tour): void {
    const { visit } = this;
    const { opens, closes, serviceTime, delivery } = visit.stop;
    const { distanceFrom, distanceTo } = visit.roads;
    if (delivery > tour.room) return;
    const cost = visit.costOn(tour);
    let after = tour.start;
    while (after !== tour.end && after.next.latestArrival < opens + serviceTime) after = after.next;
    for (const { end } = tour; after !== end && after.departure <= closes; after = after.next) {
      const detour = (distanceFrom[after.place] as number) + (distanceTo[after.next.place] as number);
      const added = cost + detour - after.legDistance;
      if (added < this.addedDistance) this.consider(tour, after, added);
    }
  }

  tryGap(tour: Tour, after: Visit): void {
    const { visit } = this;
    if (visit.stop.delivery > tour.room || after.departure > visit.stop.closes) return;
    const added =
      visit.costOn(tour) + visit.distanceFrom(after) + visit.distanceTo(after.next) - after.legDistance;
    if (added < this.addedDistance) this.consider(tour, after, added);
  }

  private consider(tour: Tour, after: Visit, added: number): void {
    if (!fits(this.visit, tour, after) || this.random?.chance(blinkRate)) return;
    this.after = after;
    this.addedDistance = added;
  }
}

function fits(visit: Visit, tour: Tour, after: Visit): boolean {
  const { stop } = visit;
  const { next } = after;
  const start = Math.max(after.departure + visit.timeFrom(after), stop.opens);
  return (
    start <= stop.closes &&
    start + stop.serviceTime + visit.timeTo(next) <= next.latestArrival &&
    after.peakLoadSoFar + stop.delivery + next.toDeliver <= tour.vehicle.capacity &&
    after.collected + stop.pickup + next.peakLoadAhead <= tour.vehicle.capacity &&
    tour.admits(visit)
  );
}
