/**
 * A number of steps, which is repeatable, or a time by `clock`, such as `() => performance.now()`.
 * With `leastIterations`, a search that a busy machine has starved of its time still takes that many steps.
 */
export type Budget =
  { iterations: number } | { milliseconds: number; clock: () => number; leastIterations?: number };

/** The share of the budget that is spent after so many steps. */
export type Progress = (steps: number) => number;

export function startBudget(budget: Budget): Progress {
  if ("iterations" in budget) return (steps) => steps / budget.iterations;
  const startedAt = budget.clock();
  const { milliseconds, leastIterations } = budget;
  return (steps) =>
    Math.min(
      (budget.clock() - startedAt) / milliseconds,
      leastIterations ? steps / leastIterations : Infinity,
    );
}
