import { type Figures, figuresOf } from "@hamper/domain/planner/time-routes";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "../../components/classes.ts";
import type { Plan } from "./use-plan.ts";

const measures: { figure: keyof Figures; label: () => string; write: (value: number) => string }[] = [
  {
    figure: "metres",
    label: m.planner_distance,
    write: (metres) => m.planner_km({ km: kilometres(metres) }),
  },
  {
    figure: "drivingMinutes",
    label: m.planner_driving,
    write: (minutes) => m.planner_duration({ hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
  },
  { figure: "lateStops", label: m.planner_late_stops, write: String },
];

export function Comparison({ plan }: { plan: Plan }): ReactNode {
  const [before, after] = [figuresOf(plan.before), figuresOf(plan.after)];
  return (
    <dl aria-live="polite" className="card grid grid-cols-3 divide-x tabular-nums">
      {measures.map(({ figure, label, write }) => (
        <div key={figure} className="grid content-start gap-0.5 px-2.5 py-2.5 md:px-4">
          <dt className="font-medium text-muted text-xs">{label()}</dt>
          <dd
            className={classes(
              "font-semibold text-base md:text-xl",
              after[figure] < before[figure] && "text-success",
              after[figure] > before[figure] && "text-warning",
            )}
          >
            {write(after[figure])}
          </dd>
          <dd className="text-muted text-xs">{m.planner_before({ figure: write(before[figure]) })}</dd>
        </div>
      ))}
    </dl>
  );
}

export function kilometres(metres: number): string {
  return (metres / 1000).toFixed(1);
}
