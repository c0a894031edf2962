import { firstFreePosition } from "@hamper/domain/planner/place-stop";
import type { TimedRoute } from "@hamper/domain/planner/time-routes";
import { clockText } from "@hamper/domain/time/clock";
import { describeWindow } from "@hamper/domain/time/describe-time";
import { describeMinutes } from "@hamper/domain/time/describe-wait";
import { m } from "@hamper/messages";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../components/badge.tsx";
import { kilometres } from "./comparison.tsx";
import { routeColour } from "./route-colour.ts";
import { StopMenu } from "./stop-menu.tsx";
import { StopRow } from "./stop-row.tsx";
import type { Plan } from "./use-plan.ts";

type Props = { plan: Plan; van: number; route: TimedRoute; onHover: (over: boolean) => void };

export function RouteCard({ plan, van, route, onHover }: Props): ReactNode {
  const { stops, metres, leavesMinute, backMinute, overtimeMinutes, overloadBags } = route;
  const background = routeColour(van);
  const firstFree = firstFreePosition(
    plan.day,
    stops.map(({ index }) => index),
  );
  const summary = m.planner_route_summary({
    count: stops.length,
    km: kilometres(metres),
    hours: describeWindow(`${clockText(leavesMinute)}-${clockText(backMinute % (24 * 60))}`),
  });

  return (
    <details
      open
      className="card group"
      onPointerEnter={() => onHover(stops.length > 0)}
      onPointerLeave={() => onHover(false)}
    >
      <summary className="flex list-none items-center gap-2.5 p-3">
        <span className="size-3 shrink-0 rounded-full" style={{ background }} />
        <span className="grid min-w-0 flex-1 justify-items-start gap-0.5">
          <bdi className="max-w-full truncate font-semibold">{route.van.name}</bdi>
          <span className="text-muted text-xs tabular-nums">
            {stops.length > 0 ? summary : m.planner_idle()}
          </span>
          {stops.length > 0 && overtimeMinutes > 0 && (
            <Badge tone="warning">{m.planner_overtime({ duration: describeMinutes(overtimeMinutes) })}</Badge>
          )}
          {overloadBags > 0 && <Badge tone="warning">{m.planner_overload({ count: overloadBags })}</Badge>}
        </span>
        {stops.length > 0 && <ChevronDown className="text-muted group-open:rotate-180" />}
      </summary>
      <ol aria-label={m.planner_route_of({ name: route.van.name })}>
        {stops.map(({ index, stop, minute, lateMinutes }, position) => (
          <StopRow
            key={stop.id}
            stop={stop}
            day={plan.day}
            lead={
              <>
                <span
                  className="grid size-5.5 shrink-0 place-items-center rounded-full font-semibold text-surface text-xs"
                  style={{ background }}
                >
                  {position + 1}
                </span>
                <time className="font-medium">{clockText(minute % (24 * 60))}</time>
              </>
            }
            note={
              lateMinutes > 0 && (
                <span className="font-medium text-danger">
                  {m.planner_late({ duration: describeMinutes(lateMinutes) })}
                </span>
              )
            }
          >
            <StopMenu
              plan={plan}
              index={index}
              van={van}
              onEarlier={position > firstFree ? () => plan.swap(van, position - 1) : undefined}
              onLater={
                position >= firstFree && position < stops.length - 1
                  ? () => plan.swap(van, position)
                  : undefined
              }
            />
          </StopRow>
        ))}
      </ol>
    </details>
  );
}
