import type { Draft } from "./draft.ts";
import { anyDetour, GapFinder } from "./gap-finder.ts";
import { insertionOrder } from "./insertion-order.ts";
import type { Random } from "./random.ts";
import type { Tour, Visit } from "./tour.ts";

const newTourRate = 0.05;

/**
 * Puts each loose visit into its cheapest gap and returns the draft's cost: its distance plus its omissions.
 * It gives up, returning Infinity, as soon as the cost passes `costLimit`.
 */
export function recreate(draft: Draft, costLimit: number, random: Random): number {
  const queue = insertionOrder(draft.loose, random.pick(draft.tours).end, random);
  const spare = draft.spareTour(random);
  draft.loose = [];

  // A first stop's round trip is seldom the cheapest gap, so a new tour has to be forced.
  const [first] = queue;
  if (first && spare && random.chance(newTourRate)) {
    const finder = new GapFinder(first);
    finder.tryTour(spare);
    if (finder.after) {
      draft.edit(spare).insert(first, finder.after);
      queue.shift();
    }
  }

  let cost = draft.distance;
  for (const visit of queue) {
    const allowance = Math.min(costLimit - cost + 1, anyDetour);
    const { after, addedDistance } = findGap(draft, visit, spare, random, allowance);
    cost += after ? addedDistance : omissionCost(visit);
    if (cost > costLimit) return Infinity;
    if (after?.tour) draft.edit(after.tour).insert(visit, after);
    else draft.loose.push(visit);
  }
  return cost;
}

/** Leaving a stop out costs more than any detour. One that has a vehicle outweighs many that have none. */
function omissionCost({ stop, home }: Visit): number {
  if (stop.pinnedTo !== undefined) return 2 ** 42;
  return home < 0 ? 2 ** 32 : 2 ** 37;
}

/** Looks in the edited tours, beside the visit's neighbours and in an empty tour; failing those, everywhere,
 * if the alternative is to leave the visit out. */
function findGap(
  draft: Draft,
  visit: Visit,
  spare: Tour | undefined,
  random: Random,
  allowance: number,
): GapFinder {
  const nearby = new GapFinder(visit, random, allowance);
  for (const tour of draft.edited) nearby.tryTour(tour);
  for (const predecessor of visit.predecessors) {
    if (predecessor.tour?.isEdited === false) nearby.tryGap(predecessor.tour, predecessor);
  }
  for (const successor of visit.successors) {
    if (successor.tour?.isEdited === false) nearby.tryGap(successor.tour, successor.previous);
  }
  if (spare?.isEdited === false) nearby.tryTour(spare);
  if (nearby.after || allowance < anyDetour) return nearby;

  const anywhere = new GapFinder(visit);
  for (const tour of draft.tours) anywhere.tryTour(tour);
  return anywhere;
}
