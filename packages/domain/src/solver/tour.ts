import { itemAt } from "./item-at.ts";
import { type Roads, roadsOf } from "./network.ts";
import { mayServe, type Problem, type Stop, type Vehicle } from "./problem.ts";

/** One vehicle's route while it is being edited: a linked list of visits between two fixed ends. */
export class Tour {
  readonly vehicle: Vehicle;
  readonly start: Visit;
  readonly end: Visit;
  size = 0;
  /** With the cost of each visit that it has taken from another vehicle. */
  distance = 0;
  /** The capacity left when the vehicle sets out. */
  room = 0;
  /** The visits as they stood when the search last accepted a change. */
  accepted: readonly Visit[] = [];
  isEdited = false;

  constructor(
    problem: Problem,
    readonly index: number,
  ) {
    this.vehicle = itemAt(problem.vehicles, index);
    const { startPlace, endPlace, shiftStart, shiftEnd, underway } = this.vehicle;
    this.start = terminus(problem, startPlace, shiftEnd);
    this.end = terminus(problem, endPlace, shiftEnd);
    this.start.tour = this.end.tour = this;
    this.start.departure = shiftStart | 0;
    this.start.collected = this.start.peakLoadSoFar = (underway?.collected ?? 0) | 0;
    this.end.latestArrival = shiftEnd | 0;
    this.assign([]);
  }

  visits(after: Visit = this.start): Visit[] {
    const visits: Visit[] = [];
    for (let visit = after.next; visit !== this.end; visit = visit.next) visits.push(visit);
    return visits;
  }

  admits(visit: Visit): boolean {
    return mayServe(this.index, this.vehicle, visit.stop);
  }

  assign(visits: readonly Visit[]): void {
    this.distance = this.start.legDistance = 0;
    let last = this.start;
    for (const visit of visits) {
      visit.tour = this;
      visit.legDistance = 0;
      this.distance += visit.costOn(this);
      this.link(last, visit);
      last = visit;
    }
    this.link(last, this.end);
    this.size = visits.length;
    this.sumForwards(this.start.next);
    this.sumBackwards(last);
  }

  insert(visit: Visit, after: Visit): void {
    visit.tour = this;
    visit.legDistance = 0;
    this.distance += visit.costOn(this);
    this.link(visit, after.next);
    this.link(after, visit);
    this.size++;
    this.sumForwards(visit);
    this.sumBackwards(visit);
  }

  /** Takes out `count` visits in a row, from `first`, and adds them to `removed`. */
  remove(first: Visit, count: number, removed: Visit[]): void {
    const before = first.previous;
    let after = first;
    for (let taken = 0; taken < count; taken++, after = after.next) {
      after.tour = null;
      this.distance -= after.legDistance + after.costOn(this);
      removed.push(after);
    }
    this.link(before, after);
    this.size -= count;
    this.sumForwards(after);
    this.sumBackwards(before);
  }

  /** Whether windows, shift and capacity hold. A vehicle with no stops breaks no rule. */
  isFeasible(): boolean {
    if (this.size === 0) return true;
    if (this.end.peakLoadSoFar > this.vehicle.capacity) return false;
    for (let visit = this.start; visit !== this.end; visit = visit.next) {
      if (visit.departure + visit.legTime > visit.next.stop.closes) return false;
    }
    return true;
  }

  private link(from: Visit, to: Visit): void {
    const distance = from.distanceTo(to);
    this.distance += distance - from.legDistance;
    from.legDistance = distance;
    from.legTime = from.timeTo(to);
    from.next = to;
    to.previous = from;
  }

  private sumForwards(from: Visit): void {
    for (let visit = from; ; visit = visit.next) {
      const { previous, stop } = visit;
      visit.departure = Math.max(previous.departure + previous.legTime, stop.opens) + stop.serviceTime;
      visit.collected = previous.collected + stop.pickup;
      visit.peakLoadSoFar = Math.max(previous.peakLoadSoFar + stop.delivery, visit.collected);
      if (visit === this.end) return;
    }
  }

  private sumBackwards(from: Visit): void {
    for (let visit = from; visit !== this.start; visit = visit.previous) {
      const { next, stop } = visit;
      visit.latestArrival = Math.min(next.latestArrival - visit.legTime - stop.serviceTime, stop.closes);
      visit.toDeliver = next.toDeliver + stop.delivery;
      visit.peakLoadAhead = Math.max(next.peakLoadAhead + stop.pickup, visit.toDeliver);
    }
    this.room = this.vehicle.capacity - this.start.collected - this.start.next.toDeliver;
  }
}

function terminus(problem: Problem, place: number, closes: number): Visit {
  const stop = { place, opens: 0, closes, serviceTime: 0, delivery: 0, pickup: 0 };
  return new Visit(-1, stop, roadsOf(problem, place));
}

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

  /** The vehicle that has it in the routes being improved, and what it costs to give it to another. */
  home = -1;
  changeCost = 0;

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

  costOn(tour: Tour): number {
    return tour.index === this.home ? 0 : this.changeCost;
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
