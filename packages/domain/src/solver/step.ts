import type { Draft } from "./draft.ts";
import type { Random } from "./random.ts";
import { recreate } from "./recreate.ts";
import { ruin } from "./ruin.ts";
import { swapTails } from "./swap-tails.ts";
import type { Tour } from "./tour.ts";

const tailSwapRate = 0.15;
const tourSplitRate = 0.05;

/** Ruins and recreates part of the draft. Returns its new cost, or Infinity if it breaks a rule or passes `costLimit`. */
export function step(draft: Draft, costLimit: number, random: Random): number {
  ruin(draft, random.pick(draft.visits), random);
  const [first] = draft.edited;
  const partner = tailPartner(draft, random);
  if (first && partner) swapTails(first, draft.edit(partner));
  // Even a removal can make a tour late, where the way through a stop was quicker than the direct one.
  for (const tour of draft.edited) if (!tour.isFeasible()) return Infinity;
  return recreate(draft, costLimit, random);
}

/** Now and then, a tour to swap tails with the first ruined one. Swapping with an empty tour splits it. */
function tailPartner(draft: Draft, random: Random): Tour | undefined {
  if (random.chance(tourSplitRate)) return draft.spareTour(random);
  const { edited } = draft;
  return random.chance(tailSwapRate) ? edited[1 + random.below(edited.length - 1)] : undefined;
}
