import type { Progress } from "./budget.ts";
import type { Draft, Plan } from "./draft.ts";
import type { Random } from "./random.ts";
import { recreate } from "./recreate.ts";
import { step } from "./step.ts";

/** It lasts `until` that share of the budget is spent, and cools from `hot` to `cold`. */
type Phase = { until: number; hot: number; cold: number };

// Temperatures are multiples of the distance driven per stop, so they suit any unit and any town.
const phases: readonly Phase[] = [
  { until: 0.8, hot: 1.3, cold: 0.25 },
  { until: 1, hot: 0.35, cold: 0.05 },
];
const stepsPerReading = 32;

/** The best plan that simulated annealing comes across. Each phase starts from the best plan so far. */
export function anneal(draft: Draft, progress: Progress, random: Random): Plan {
  const firstCost = recreate(draft, Infinity, random);
  draft.accept();
  let best = { cost: firstCost, plan: draft.plan() };
  let steps = 0;
  let spent = progress(steps);

  for (const { until, hot, cold } of phases) {
    draft.restore(best.plan);
    let { cost } = best;
    for (const start = spent; spent < until; spent = progress(steps)) {
      const distancePerStop = draft.distance / Math.max(1, draft.visits.length - draft.loose.length);
      const temperature = distancePerStop * hot * (cold / hot) ** ((spent - start) / (until - start));
      for (const reading = steps + stepsPerReading; steps < reading; steps++) {
        const newCost = step(draft, cost - temperature * Math.log(random.fraction()), random);
        if (newCost === Infinity) {
          draft.undo();
          continue;
        }
        draft.accept();
        cost = newCost;
        if (cost < best.cost) best = { cost, plan: draft.plan() };
      }
    }
  }
  return best.plan;
}
