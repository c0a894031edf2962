/** A number of steps, which is repeatable, or a time by `clock`, such as `() => performance.now()`. */
export type Budget = { iterations: number } | { milliseconds: number; clock: () => number };

/** The share of the budget that is spent after so many steps. */
export type Progress = (steps: number) => number;

export function startBudget(budget: Budget): Progress {
  if ("iterations" in budget) return (steps) => steps / budget.iterations;
  const startedAt = budget.clock();
  return () => (budget.clock() - startedAt) / budget.milliseconds;
}
