import type { LeftOut } from "@hamper/domain/planner/proposal";
import { m } from "@hamper/messages";
import { ChevronDown, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { StopMenu } from "./stop-menu.tsx";
import { StopRow } from "./stop-row.tsx";
import type { Plan } from "./use-plan.ts";

const reasons: Record<LeftOut["reason"], () => string> = {
  not_accepted: m.planner_reason_not_accepted,
  needs_rescheduling: m.planner_reason_needs_rescheduling,
  not_ready: m.move_not_ready,
  awaiting_approval: m.planner_reason_awaiting_approval,
  no_location: m.planner_reason_no_location,
  off_duty: m.planner_reason_off_duty,
  no_vehicle: m.planner_reason_no_vehicle,
  over_capacity: m.planner_reason_over_capacity,
  window_unreachable: m.planner_reason_window_unreachable,
  outside_shift: m.planner_reason_outside_shift,
  no_room: m.planner_reason_no_room,
};

export function LeftOutList({ plan }: { plan: Plan }): ReactNode {
  if (plan.leftOut.length === 0) return null;
  const title = m.planner_left_out({ count: plan.leftOut.length });
  return (
    <details open className="card group">
      <summary className="flex list-none items-center gap-2.5 p-3">
        <TriangleAlert className="text-warning" />
        <span className="grid flex-1 gap-0.5">
          <span className="font-semibold">{title}</span>
          <span className="text-muted text-xs">{m.planner_left_out_hint()}</span>
        </span>
        <ChevronDown className="text-muted group-open:rotate-180" />
      </summary>
      <ul aria-label={title}>
        {plan.leftOut.map(({ index, stop, reason }) => (
          <StopRow
            key={stop.id}
            day={plan.day}
            stop={stop}
            note={<span className="font-medium text-warning">{reasons[reason]()}</span>}
          >
            <StopMenu plan={plan} index={index} />
          </StopRow>
        ))}
      </ul>
    </details>
  );
}
