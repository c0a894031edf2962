import { promisedBy } from "@hamper/domain/planner/problem-of";
import { type TimedStop, timeRoute } from "@hamper/domain/planner/time-routes";
import { slotOf } from "@hamper/domain/scheduling/slot";
import { itemAt } from "@hamper/domain/solver/item-at";
import { describeMinutes } from "@hamper/domain/time/describe-wait";
import { m } from "@hamper/messages";
import { Check, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { classes } from "../../../components/classes.ts";
import { dropTarget } from "../moving/drag-props.ts";
import { keepsHold } from "../moving/use-letting-go.ts";
import type { Mover } from "../moving/use-move.ts";
import type { Row } from "../shown-plan.ts";
import { nameOfStop, timeOf } from "../words.ts";
import { at, between, minuteUnder, type Scale } from "./scale.ts";
import { StopChip } from "./stop-chip.tsx";

type Props = { row: Row; scale: Scale; mover: Mover };

const centred = "-ms-3 -mt-3 absolute top-1/2 w-6 scroll-ms-[calc(var(--names)+1rem)]";

/** One driver's day: what is done, and when each stop that is left will be reached. */
export function Track({ row, scale, mover }: Props): ReactNode {
  const { member, van, route, colour } = row;
  const stops = route?.stops ?? [];

  function aim({ currentTarget, clientX }: MouseEvent<HTMLElement>): void {
    const minute = minuteUnder(scale, currentTarget, clientX);
    mover.aim(van, stops.filter((call) => call.index !== mover.move?.stop && call.minute < minute).length);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the stop in the hand takes the keys.
    <div
      {...dropTarget(mover, aim)}
      {...keepsHold}
      onClick={aim}
      className={classes("relative isolate", !route && "bg-sunken/60")}
    >
      {route && stops.length > 0 && (
        <span
          className="absolute top-1/2 -mt-px h-0.5 opacity-40"
          style={{ ...between(scale, route.leavesMinute, route.backMinute), background: colour }}
        />
      )}
      {route && (
        <span
          className="absolute inset-y-0 bg-sunken/60"
          style={between(scale, route.van.endMinute, scale.to)}
        />
      )}
      <Aim row={row} scale={scale} mover={mover} />
      {member.done.map(({ orderId, leg, reference, minute, failed }) => {
        const Icon = failed ? X : Check;
        const label = [
          nameOfStop({ reference, leg }),
          timeOf(minute),
          failed ? m.planner_failed() : m.stops_finished(),
        ].join(" · ");
        return (
          <span
            key={`${orderId} ${leg} ${minute} ${failed}`}
            role="img"
            title={label}
            aria-label={label}
            style={at(scale, minute)}
            className={classes(
              "-ms-2 -mt-2 absolute top-1/2 grid size-4 place-items-center rounded-full border border-surface",
              failed ? "bg-danger-soft text-danger" : "bg-line text-muted",
            )}
          >
            <Icon className="size-3" />
          </span>
        );
      })}
      {stops.map((call, position) => (
        <StopChip
          key={call.stop.id}
          mover={mover}
          index={call.index}
          stop={call.stop}
          label={labelOf(call, member.name)}
          style={{ ...at(scale, call.minute), background: colour }}
          className={`${centred} text-surface`}
        >
          {position + 1}
          {call.lateMinutes > 0 && (
            <span className="-end-1.5 -top-2 absolute grid size-4 place-items-center rounded-full border border-surface bg-danger leading-none">
              !
            </span>
          )}
        </StopChip>
      ))}
    </div>
  );
}

/** The slot of the stop in the hand, and where on this row it would land. */
function Aim({ row, scale, mover: { move } }: Props): ReactNode {
  if (!move || !row.route) return null;
  const { day } = move.shown.plan;
  const stop = itemAt(day.stops, move.stop);
  const { startMinute, endMinute } = slotOf(stop.date, stop.time);
  const promised = promisedBy(day, stop);
  const landing =
    move.after && move.place?.van === row.van
      ? timeRoute(move.after, row.van).stops.find(({ index }) => index === move.stop)
      : undefined;
  return (
    <>
      <span
        className="-z-10 absolute inset-y-0 bg-brand-soft"
        style={between(scale, promised - endMinute + startMinute, promised)}
      />
      {landing && (
        <span
          style={at(scale, landing.minute)}
          className={classes(
            "-ms-0.5 pointer-events-none absolute inset-y-1 z-20 w-1 rounded-full",
            landing.lateMinutes > 0 ? "bg-danger" : "bg-ink",
          )}
        />
      )}
    </>
  );
}

function labelOf({ stop, minute, lateMinutes }: TimedStop, name: string): string {
  const late = lateMinutes > 0 ? [m.planner_late({ duration: describeMinutes(lateMinutes) })] : [];
  return [nameOfStop(stop), name, timeOf(minute), ...late, stop.address].join(" · ");
}
