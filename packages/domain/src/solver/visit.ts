import type { Roads } from "./network.ts";
import type { Stop } from "./problem.ts";
import type { Tour } from "./tour.ts";

/**
 * A link in a tour: a stop, or one of the tour's two ends. It sums up the tour on either side of itself,
 * so that any insertion is checked in constant time.
 */
export class Visit {
  tour: Tour | null = null;
  previous: Visit = this;
  next: Visit = this;
  /** The drive to `next`. */
  legDistance = 0;
  legTime = 0;

  // The tour up to and including this visit, as if it ended here.
  departure = 0;
  collected = 0;
  peakLoadSoFar = 0;

  // The tour from this visit on, as if it began here.
  latestArrival = 0;
  toDeliver = 0;
  peakLoadAhead = 0;

  /** The other stops, nearest first. */
  nearest: Visit[] = [];
  /** The stops most likely to come just before, and just after, this one. */
  predecessors: Visit[] = [];
  successors: Visit[] = [];

  readonly place: number = 0;
  readonly stop: Stop;

  /** `index` is the stop's, or -1 at the ends of a tour. */
  constructor(
    readonly index: number,
    { place, opens, closes, serviceTime, delivery, pickup, pinnedTo }: Stop,
    readonly roads: Roads,
  ) {
    this.place = place | 0;
    // Callers' stops vary in shape and number format; one shape of small integers keeps the search fast.
    this.stop = {
      place: this.place,
      opens: opens | 0,
      closes: closes | 0,
      serviceTime: serviceTime | 0,
      delivery: delivery | 0,
      pickup: pickup | 0,
      pinnedTo,
    };
  }

  distanceTo(other: Visit): number {
    return this.roads.distanceTo[other.place] as number;
  }

  distanceFrom(other: Visit): number {
    return this.roads.distanceFrom[other.place] as number;
  }

  timeTo(other: Visit): number {
    return this.roads.timeTo[other.place] as number;
  }

  timeFrom(other: Visit): number {
    return this.roads.timeFrom[other.place] as number;
  }
}
