import { type Figures as Driving, figuresOf } from "@hamper/domain/planner/time-routes";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "../../components/classes.ts";
import type { ShownPlan } from "./shown-plan.ts";
import { kilometres } from "./words.ts";

type Totals = Driving & { leftOut: number };

const measures: { figure: keyof Totals; label: () => string; write: (value: number) => string }[] = [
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
  { figure: "leftOut", label: m.planner_left_out_figure, write: String },
];

/** What is left of the day. A proposal's figures stand over those from `before` it. */
export function Figures({ shown, before }: { shown: ShownPlan; before?: ShownPlan }): ReactNode {
  const [now, was] = [totalsOf(shown), before && totalsOf(before)];
  return (
    <dl className="card grid flex-1 grid-cols-2 tabular-nums sm:grid-cols-4 sm:divide-x">
      {measures.map(({ figure, label, write }) => (
        <div key={figure} className="grid content-start gap-0.5 px-3 py-2.5 md:px-4">
          <dt className="font-medium text-muted text-xs">{label()}</dt>
          <dd
            className={classes(
              "font-semibold text-base md:text-xl",
              figure === "lateStops" && now.lateStops > 0
                ? "text-danger"
                : was && now[figure] < was[figure] && "text-success",
            )}
          >
            {write(now[figure])}
          </dd>
          {was && <dd className="text-muted text-xs">{m.planner_before({ figure: write(was[figure]) })}</dd>}
        </div>
      ))}
    </dl>
  );
}

function totalsOf({ timed, leftOut }: ShownPlan): Totals {
  return { ...figuresOf(timed), leftOut: leftOut.length };
}
