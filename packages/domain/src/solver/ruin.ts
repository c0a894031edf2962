import type { Draft } from "./draft.ts";
import type { Random } from "./random.ts";
import type { Tour, Visit } from "./tour.ts";

const longestString = 10;
const fewestStrings = 2;
const mostStrings = 3;
const splitRate = 0.5;
const sparedGrowthRate = 0.9;

/** Loosens a string of visits from each of a few tours that pass near `centre`. */
export function ruin(draft: Draft, centre: Visit, random: Random): void {
  const strings = fewestStrings + random.below(mostStrings - fewestStrings + 1);
  removeString(draft, centre, random);
  for (const visit of centre.nearest) {
    if (draft.edited.length >= strings) return;
    removeString(draft, visit, random);
  }
}

function removeString(draft: Draft, around: Visit, random: Random): void {
  const { tour } = around;
  if (tour === null || tour.isEdited) return;
  draft.edit(tour);

  const length = 1 + random.below(Math.min(tour.size, longestString));
  // A split string spares a run of visits in its middle.
  let spared = 0;
  if (length > 1 && length < tour.size && random.chance(splitRate)) {
    do spared++;
    while (length + spared < tour.size && random.chance(sparedGrowthRate));
  }

  const first = startOfSpan(tour, around, length + spared, random);
  const lengthBefore = spared === 0 ? length : 1 + random.below(length - 1);
  const resumeAt = advance(first, lengthBefore + spared);
  tour.remove(first, lengthBefore, draft.loose);
  if (spared > 0) tour.remove(resumeAt, length - lengthBefore, draft.loose);
}

/** The first of `span` visits in a row, chosen at random among the rows that include `around`. */
function startOfSpan(tour: Tour, around: Visit, span: number, random: Random): Visit {
  const position = tour.accepted.indexOf(around);
  const earliest = Math.max(0, position - span + 1);
  const latest = Math.min(position, tour.size - span);
  return tour.accepted[earliest + random.below(latest - earliest + 1)] as Visit;
}

function advance(from: Visit, steps: number): Visit {
  let visit = from;
  for (let step = 0; step < steps; step++) visit = visit.next;
  return visit;
}
