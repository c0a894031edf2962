import type { Draft } from "./draft.ts";
import { itemAt } from "./item-at.ts";
import type { Problem } from "./problem.ts";

/** Puts the routes that are to be improved into the draft. A stop that breaks a rule where it stands is left loose. */
export function startFrom(draft: Draft, { routes, changeCost }: NonNullable<Problem["current"]>): void {
  const plan = draft.tours.map((tour) => {
    const visits = itemAt(routes, tour.index).map((stop) => itemAt(draft.visits, stop));
    for (const visit of visits) Object.assign(visit, { home: tour.index, changeCost: changeCost | 0 });

    draft.edit(tour).assign(visits);
    if (tour.isFeasible() && visits.every((visit) => tour.admits(visit))) return visits;
    tour.assign([]);
    for (const visit of visits.filter((other) => tour.admits(other))) {
      tour.insert(visit, tour.end.previous);
      if (!tour.isFeasible()) tour.remove(visit, 1, []);
    }
    return tour.visits();
  });
  draft.restore(plan);
}
