import type { Day, DayStop } from "@hamper/domain/planner/day";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { describeSlot, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { Lock, Pin } from "lucide-react";
import type { ReactNode } from "react";
import { OrderLink } from "../../components/orders/order-link.tsx";

const holdLabels = {
  underway: m.planner_hold_underway,
  on_board: m.planner_hold_on_board,
  other_screen: m.planner_hold_other_screen,
};

type Props = { day: Day; stop: DayStop; lead?: ReactNode; note: ReactNode; children: ReactNode };

/** It has the stop's id and takes the focus, so that a marker on the map can lead here. */
export function StopRow({ day, stop, lead, note, children }: Props): ReactNode {
  const slot =
    workingDay(stop) === day.date
      ? describeWindow(stop.time)
      : describeSlot(stop.date, stop.time, new Date(), stop.evening);
  const kept = stop.hold ? holdLabels[stop.hold]() : stop.pinnedTo && m.planner_pinned();
  const KeptIcon = stop.hold ? Lock : Pin;
  return (
    <li
      id={stop.id}
      tabIndex={-1}
      className="flex items-center gap-2.5 border-t py-1.5 ps-3 pe-1.5 tabular-nums -outline-offset-2 focus:bg-brand-soft"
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
