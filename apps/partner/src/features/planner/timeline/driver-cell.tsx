import type { Day } from "@hamper/domain/planner/day";
import { spanOfDayShift } from "@hamper/domain/planner/shift";
import { figuresOf } from "@hamper/domain/planner/time-routes";
import { describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { CalendarClock, Navigation } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../components/button.tsx";
import { dropTarget } from "../moving/drag-props.ts";
import type { Mover } from "../moving/use-move.ts";
import type { Row } from "../shown-plan.ts";
import { describeSeen } from "../words.ts";

type Props = { day: Day; row: Row; mover: Mover; onShift: (() => void) | undefined };

/** A stop that is dropped on a driver's name goes to its best place on their route. */
export function DriverCell({ day, row, mover, onShift }: Props): ReactNode {
  const { name, position } = row.member;
  const late = figuresOf(row.route ? [row.route] : []).lateStops;
  return (
    <div
      {...dropTarget(mover, () => mover.aim(row.van))}
      className="sticky start-0 z-10 flex min-h-12 items-center gap-2 border-e bg-surface py-1.5 ps-3 pe-1"
    >
      <span
        className="size-2.5 shrink-0 rounded-full max-sm:hidden"
        style={{ background: row.route ? row.colour : "var(--line-strong)" }}
      />
      <div className="grid min-w-0 flex-1 justify-items-start text-muted text-xs tabular-nums">
        <bdi className="max-w-full truncate font-semibold text-ink text-sm">{name}</bdi>
        <span>{describeProgress(row)}</span>
        {late > 0 && <span className="font-medium text-danger">{m.planner_late_count({ count: late })}</span>}
        {position && (
          <span className="flex items-center gap-1">
            <Navigation className="size-3 max-sm:hidden" />
            {describeSeen(day, position)}
          </span>
        )}
      </div>
      <IconButton
        size="sm"
        icon={CalendarClock}
        label={m.planner_change_shift({ name })}
        disabled={!onShift}
        onClick={onShift}
      />
    </div>
  );
}

function describeProgress({ member: { shift, usual, done }, route }: Row): string {
  if (!route) return spanOfDayShift(shift, usual) ? m.planner_shift_over() : m.planner_off();
  const total = done.length + route.stops.length;
  const progress = total > 0 ? m.done_of_total({ done: done.length, total }) : m.planner_idle();
  return shift === "usual" ? progress : `${progress} · ${describeWindow(shift)}`;
}
