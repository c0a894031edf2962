import type { Random } from "./random.ts";
import type { Visit } from "./tour.ts";

type Rank = (visit: Visit, depot: Visit, random: Random) => number;

const atRandom: Rank = (_visit, _depot, random) => random.below(2 ** 20);
const largestFirst: Rank = ({ stop }) => -stop.delivery - stop.pickup;
const farthestFirst: Rank = (visit, depot) => 0 - visit.distanceFrom(depot);
const nearestFirst: Rank = (visit, depot) => visit.distanceFrom(depot);
const tightestFirst: Rank = ({ stop }) => stop.closes - stop.opens;
const earliestFirst: Rank = ({ stop }) => stop.opens;
const latestFirst: Rank = ({ stop }) => 0 - stop.closes;
// A rank listed more often is drawn more often.
const ranks: readonly Rank[] = [
  atRandom,
  atRandom,
  atRandom,
  largestFirst,
  farthestFirst,
  farthestFirst,
  nearestFirst,
  tightestFirst,
  tightestFirst,
  earliestFirst,
  latestFirst,
];

/** Sorts by a rank drawn at random. On a dozen visits, an insertion sort is several times faster than Array's own. */
export function insertionOrder(visits: readonly Visit[], depot: Visit, random: Random): Visit[] {
  const rankOf = random.pick(ranks);
  const sorted: Visit[] = [];
  const keys: number[] = [];
  for (const visit of visits) {
    const rank = rankOf(visit, depot, random);
    let position = sorted.length;
    for (; position > 0 && (keys[position - 1] as number) > rank; position--) {
      sorted[position] = sorted[position - 1] as Visit;
      keys[position] = keys[position - 1] as number;
    }
    sorted[position] = visit;
    keys[position] = rank;
  }
  return sorted;
}
