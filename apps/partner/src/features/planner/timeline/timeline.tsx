import { describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { dropTarget } from "../moving/drag-props.ts";
import type { Mover } from "../moving/use-move.ts";
import type { ShownPlan } from "../shown-plan.ts";
import { nameOfStop, timeOf } from "../words.ts";
import { DriverCell } from "./driver-cell.tsx";
import { at, scaleOf, shareOf } from "./scale.ts";
import { StopChip } from "./stop-chip.tsx";
import { Track } from "./track.tsx";

type Props = { shown: ShownPlan; mover: Mover; onShift: ((technicianId: string) => void) | undefined };

const columns = "grid grid-cols-[var(--names)_1fr]";

export function Timeline({ shown, mover, onShift }: Props): ReactNode {
  const { day } = shown.plan;
  const scale = useMemo(() => scaleOf(shown), [shown]);
  const hours = Array.from({ length: (scale.to - scale.from) / 60 }, (_, hour) => scale.from + hour * 60);
  const scroller = useRef<HTMLDivElement>(null);

  // It opens half an hour before now, and is then left where the office puts it.
  useEffect(() => {
    const pixels = shareOf(scale, day.nowMinute - 30) * scale.minWidth;
    scroller.current?.scrollTo({ left: scroller.current.matches(":dir(rtl)") ? -pixels : pixels });
  }, [day.date]);

  return (
    <section
      aria-label={m.planner_timeline()}
      className="card isolate overflow-hidden [--names:8.5rem] sm:[--names:13rem]"
    >
      <div ref={scroller} className="overflow-x-auto">
        <div className="relative" style={{ minWidth: `calc(var(--names) + ${scale.minWidth}px)` }}>
          <div
            aria-hidden
            className="pointer-events-none absolute inset-y-0 start-(--names) end-0 text-muted text-xs tabular-nums"
          >
            {hours.map((minute) => (
              <span
                key={minute}
                style={at(scale, minute)}
                className="-ms-px absolute inset-y-0 border-s ps-1.5 pt-1.5"
              >
                {timeOf(minute)}
              </span>
            ))}
            {day.nowMinute > scale.from && day.nowMinute < scale.to && (
              <span
                style={at(scale, day.nowMinute)}
                className="absolute top-6 bottom-0 w-0.5 bg-brand-text"
              />
            )}
          </div>
          <div className={columns}>
            <div className="sticky start-0 z-10 h-7 border-e bg-surface ps-3 pt-1.5 text-muted text-xs tabular-nums">
              {day.nowMinute > 0 && `${m.planner_now()} ${timeOf(day.nowMinute)}`}
            </div>
          </div>
          {shown.rows.map((row) => (
            <fieldset
              key={row.member.technicianId}
              aria-label={row.member.name}
              className={`${columns} border-t`}
            >
              <DriverCell
                day={day}
                row={row}
                mover={mover}
                onShift={onShift && (() => onShift(row.member.technicianId))}
              />
              <Track row={row} scale={scale} mover={mover} />
            </fieldset>
          ))}
        </div>
      </div>
      {shown.rows.length === 0 && <p className="border-t p-3 text-muted">{m.planner_no_crew()}</p>}
      <Tray shown={shown} mover={mover} />
    </section>
  );
}

/** The stops that are free to be given to someone. One that is dropped here comes off its route. */
function Tray({ shown, mover }: Omit<Props, "onShift">): ReactNode {
  const loose = shown.leftOut.filter(({ stop }) => !stop.obstacle);
  return (
    <fieldset
      {...dropTarget(mover, mover.aimOff)}
      aria-label={m.planner_left_out_figure()}
      className={`${columns} min-w-0 border-t bg-canvas`}
    >
      <p className="flex min-h-10 items-center border-e ps-3 font-medium text-muted text-xs">
        {m.planner_left_out_figure()}
      </p>
      <div className="flex max-h-28 flex-wrap content-start gap-1.5 overflow-y-auto p-2">
        {loose.map(({ index, stop }) => (
          <StopChip
            key={stop.id}
            mover={mover}
            index={index}
            stop={stop}
            label={[nameOfStop(stop), describeWindow(stop.time), stop.address].join(" · ")}
            className="border border-line-strong bg-surface px-2"
          >
            {stop.reference}
          </StopChip>
        ))}
      </div>
    </fieldset>
  );
}
