import type { Draft } from "./draft.ts";
import type { Random } from "./random.ts";
import { recreate } from "./recreate.ts";
import { ruin } from "./ruin.ts";
import { swapTails } from "./swap-tails.ts";
import type { Tour } from "./tour.ts";
import type { Visit } from "./visit.ts";

/** A number of steps, which is repeatable, or a time by `clock`, such as `() => performance.now()`. */
export type Budget = { iterations: number } | { milliseconds: number; clock: () => number };

// Temperatures are multiples of the distance driven per stop, so they suit any unit and any town.
const firstTemperature = 2;
const lastTemperature = 0.05;
const tailSwapRate = 0.1;
const tourSplitRate = 0.01;
const stepsPerReading = 32;

/** Ruins and recreates the draft until `progress` reaches 1, and returns the best tours it came across. */
export function anneal(
  draft: Draft,
  progress: (steps: number) => number,
  random: Random,
): (readonly Visit[])[] {
  let cost = recreate(draft, Infinity, random);
  draft.accept();
  let best = { cost, tours: draft.tours.map((tour) => tour.accepted) };

  for (let steps = 0, spent = progress(0); spent < 1; spent = progress(steps)) {
    const distancePerStop = draft.distance / Math.max(1, draft.visits.length - draft.loose.length);
    const temperature = distancePerStop * firstTemperature * (lastTemperature / firstTemperature) ** spent;
    for (const until = steps + stepsPerReading; steps < until; steps++) {
      const newCost = step(draft, cost - temperature * Math.log(random.fraction()), random);
      if (newCost === Infinity) {
        draft.undo();
        continue;
      }
      draft.accept();
      cost = newCost;
      if (cost < best.cost) best = { cost, tours: draft.tours.map((tour) => tour.accepted) };
    }
  }
  return best.tours;
}

/** The cost of the changed draft, or Infinity if it breaks a rule or passes `costLimit`. */
function step(draft: Draft, costLimit: number, random: Random): number {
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

/** Starts the budget. The result says what share of it is spent after so many steps. */
export function startBudget(budget: Budget): (steps: number) => number {
  if ("iterations" in budget) return (steps) => steps / budget.iterations;
  const startedAt = budget.clock();
  return () => (budget.clock() - startedAt) / budget.milliseconds;
}
