import type { Plan } from "@hamper/domain/planner/plan";
import type { TimedRoute, TimedStop } from "@hamper/domain/planner/time-routes";
import { describeWindow } from "@hamper/domain/time/describe-time";
import { describeMinutes } from "@hamper/domain/time/describe-wait";
import { m } from "@hamper/messages";
import { ChevronDown } from "lucide-react";
import type { DragEvent, ReactNode } from "react";
import { Badge } from "../../../components/badge.tsx";
import { classes } from "../../../components/classes.ts";
import { draggable, dropTarget } from "../moving/drag-props.ts";
import type { Mover } from "../moving/use-move.ts";
import type { Row, ShownPlan } from "../shown-plan.ts";
import { kilometres, timeOf } from "../words.ts";
import { StopMenu } from "./stop-menu.tsx";
import { StopRow } from "./stop-row.tsx";

type Props = {
  shown: ShownPlan;
  row: Row;
  route: TimedRoute;
  mover: Mover;
  onEdit: (after: Plan) => void;
  onHover: (over: boolean) => void;
};

export function RouteCard({ shown, row, route, mover, onEdit, onHover }: Props): ReactNode {
  const { van, colour: background } = row;
  const { stops } = route;
  const others = stops.filter(({ index }) => index !== mover.move?.stop);
  const aimedAt = mover.move?.place?.van === van ? mover.move.place.position : undefined;

  function aimBeside(call: TimedStop, { currentTarget, clientY }: DragEvent<HTMLElement>): void {
    const { top, height } = currentTarget.getBoundingClientRect();
    const isBelow = others.includes(call) && clientY > top + height / 2;
    mover.aim(van, (others.includes(call) ? others : stops).indexOf(call) + Number(isBelow));
  }

  return (
    <details
      open
      className="card group"
      onPointerEnter={() => onHover(stops.length > 0)}
      onPointerLeave={() => onHover(false)}
    >
      <summary
        {...dropTarget(mover, () => mover.aim(van))}
        className="flex list-none items-center gap-2.5 p-3"
      >
        <span className="size-3 shrink-0 rounded-full" style={{ background }} />
        <Heading row={row} route={route} />
        {stops.length > 0 && <ChevronDown className="text-muted group-open:rotate-180" />}
      </summary>
      <ol aria-label={m.planner_route_of({ name: route.van.name })}>
        {stops.map((call, position) => (
          <StopRow
            key={call.stop.id}
            stop={call.stop}
            day={shown.plan.day}
            {...draggable(mover, call.index)}
            {...dropTarget(mover, (event) => aimBeside(call, event))}
            className={classes(
              call.index === mover.move?.stop && "bg-brand-soft",
              aimedAt !== undefined && others[aimedAt] === call && "shadow-[inset_0_2px_var(--ink)]",
              aimedAt === others.length && others.at(-1) === call && "shadow-[inset_0_-2px_var(--ink)]",
            )}
            lead={
              <>
                <span
                  className={classes(
                    "grid size-5.5 shrink-0 place-items-center font-semibold text-surface text-xs",
                    call.stop.leg === "pickup" ? "rounded-full" : "rounded-sm",
                  )}
                  style={{ background }}
                >
                  {position + 1}
                </span>
                <time className="font-medium">{timeOf(call.minute)}</time>
              </>
            }
            note={<Notes {...call} />}
          >
            <StopMenu
              shown={shown}
              index={call.index}
              disabled={!mover.canLift(call.index)}
              onEdit={onEdit}
            />
          </StopRow>
        ))}
      </ol>
    </details>
  );
}

function Heading({ row: { member }, route }: Pick<Props, "row" | "route">): ReactNode {
  const { stops, metres, leavesMinute, backMinute, overtimeMinutes, overloadBags } = route;
  const deliveries = stops.flatMap(({ stop }) => (stop.leg === "delivery" ? stop : []));
  const [loaded, total] = [deliveries.filter(({ isLoaded }) => isLoaded).length, deliveries.length];
  const hours = describeWindow(`${timeOf(leavesMinute)}-${timeOf(backMinute)}`);
  const idle = member.done.length > 0 ? m.planner_all_done() : m.planner_idle();
  return (
    <span className="grid min-w-0 flex-1 justify-items-start gap-0.5">
      <bdi className="max-w-full truncate font-semibold">{member.name}</bdi>
      <span className="text-muted text-xs tabular-nums">
        {stops.length > 0
          ? m.planner_route_summary({ count: stops.length, km: kilometres(metres), hours })
          : idle}
      </span>
      {loaded > 0 && (
        <Badge tone={loaded < total ? "warning" : "success"}>{m.planner_loaded({ loaded, total })}</Badge>
      )}
      {overtimeMinutes > 0 && (
        <Badge tone="warning">{m.planner_overtime({ duration: describeMinutes(overtimeMinutes) })}</Badge>
      )}
      {overloadBags > 0 && <Badge tone="warning">{m.planner_overload({ count: overloadBags })}</Badge>}
    </span>
  );
}

function Notes({ stop, lateMinutes, viaShop }: TimedStop): ReactNode {
  return (
    <>
      {lateMinutes > 0 && (
        <span className="font-medium text-danger">
          {m.planner_late({ duration: describeMinutes(lateMinutes) })}
        </span>
      )}
      {viaShop && <span className="font-medium text-warning">{m.planner_via_shop()}</span>}
      {!stop.location && <span className="font-medium text-warning">{m.planner_reason_no_location()}</span>}
    </>
  );
}
