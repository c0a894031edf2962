import { itemAt } from "./item-at.ts";
import type { Random } from "./random.ts";
import type { Tour, Visit } from "./tour.ts";

/** The visits of each tour. */
export type Plan = readonly (readonly Visit[])[];

/** The solution under search. Edits stand only once accepted, and undoing them touches only the edited tours. */
export class Draft {
  edited: Tour[] = [];
  /** Visits that are in no tour. */
  loose: Visit[];
  private acceptedLoose: readonly Visit[];
  private uneditedDistance = 0;
  private acceptedDistance = 0;

  constructor(
    readonly tours: readonly Tour[],
    readonly visits: readonly Visit[],
  ) {
    this.loose = [...visits];
    this.acceptedLoose = visits;
    this.uneditedDistance = this.acceptedDistance = tours.reduce((sum, tour) => sum + tour.distance, 0);
  }

  get distance(): number {
    let distance = this.uneditedDistance;
    for (const tour of this.edited) distance += tour.distance;
    return distance;
  }

  /** An empty tour, taken at random because vehicles differ. */
  spareTour(random: Random): Tour | undefined {
    const { tours } = this;
    const offset = random.below(tours.length);
    for (let step = 0; step < tours.length; step++) {
      const tour = tours[(offset + step) % tours.length];
      if (tour?.size === 0) return tour;
    }
    return undefined;
  }

  /** Call before changing a tour. */
  edit(tour: Tour): Tour {
    if (!tour.isEdited) {
      tour.isEdited = true;
      this.edited.push(tour);
      this.uneditedDistance -= tour.distance;
    }
    return tour;
  }

  accept(): void {
    for (const tour of this.edited) tour.accepted = tour.visits();
    this.acceptedLoose = [...this.loose];
    this.acceptedDistance = this.distance;
    this.closeEdits();
  }

  undo(): void {
    for (const tour of this.edited) tour.assign(tour.accepted);
    for (const visit of this.acceptedLoose) visit.tour = null;
    this.loose = [...this.acceptedLoose];
    this.closeEdits();
  }

  /** Puts in and accepts one list of visits for each tour. */
  restore(plan: Plan): void {
    for (const visit of this.visits) visit.tour = null;
    for (const tour of this.tours) this.edit(tour).assign(itemAt(plan, tour.index));
    this.loose = this.visits.filter((visit) => visit.tour === null);
    this.accept();
  }

  plan(): Plan {
    return this.tours.map((tour) => tour.accepted);
  }

  private closeEdits(): void {
    for (const tour of this.edited) tour.isEdited = false;
    this.edited = [];
    this.uneditedDistance = this.acceptedDistance;
  }
}
