import type { Day, DayStop } from "@hamper/domain/planner/day";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { describeSlot, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { Navigation, Pin, Truck } from "lucide-react";
import type { HTMLAttributes, ReactNode } from "react";
import { classes } from "../../../components/classes.ts";
import { OrderLink } from "../../../components/orders/order-link.tsx";

const holdLabels = { underway: m.planner_hold_underway, on_board: m.planner_hold_on_board };
const holdIcons = { underway: Navigation, on_board: Truck };

type Props = HTMLAttributes<HTMLElement> & {
  day: Day;
  stop: DayStop;
  lead?: ReactNode;
  note: ReactNode;
  children: ReactNode;
};

/** It has the stop's id and takes the focus, so that a marker on the map can lead here. */
export function StopRow({ day, stop, lead, note, className, children, ...dragging }: Props): ReactNode {
  const slot =
    workingDay(stop) === day.date
      ? describeWindow(stop.time)
      : describeSlot(stop.date, stop.time, new Date(), stop.evening);
  const kept = stop.hold ? holdLabels[stop.hold]() : stop.pinnedTo && m.planner_pinned();
  const KeptIcon = stop.hold ? holdIcons[stop.hold] : Pin;
  return (
    <li
      id={stop.id}
      tabIndex={-1}
      {...dragging}
      className={classes(
        "flex items-center gap-2.5 border-t py-1.5 ps-3 pe-1.5 tabular-nums -outline-offset-2 focus:bg-brand-soft",
        className,
      )}
    >
      {lead}
      <div className="grid min-w-0 flex-1 text-muted text-xs">
        <div className="flex flex-wrap items-baseline gap-x-2">
          <span className="text-ink text-sm">
            <OrderLink order={{ id: stop.orderId, ref_no: stop.reference }} />
          </span>
          <span>{legLabels[stop.leg]()}</span>
          <bdi>{slot}</bdi>
          {stop.sameDay && <span className="font-medium text-progress">{m.same_day()}</span>}
          {stop.urgent && <span className="font-medium text-danger">{m.urgent()}</span>}
        </div>
        <div className="flex min-w-0 gap-1" title={stop.address}>
          {stop.location && stop.approximate && (
            <abbr title={m.planner_approximate()} className="no-underline">
              ≈
            </abbr>
          )}
          <bdi className="truncate">{stop.address}</bdi>
        </div>
        {note}
      </div>
      {kept && (
        <span role="img" aria-label={kept} title={kept} className="text-muted">
          <KeptIcon />
        </span>
      )}
      {children}
    </li>
  );
}
