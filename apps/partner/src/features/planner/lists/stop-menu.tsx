import { addedCost } from "@hamper/domain/planner/added-cost";
import { bestPlace } from "@hamper/domain/planner/best-place";
import { moveByHand } from "@hamper/domain/planner/move-by-hand";
import { firstFreePosition, type Plan, withStop } from "@hamper/domain/planner/plan";
import { timeRoutes } from "@hamper/domain/planner/time-routes";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { itemAt } from "@hamper/domain/solver/item-at";
import { describeMinutes } from "@hamper/domain/time/describe-wait";
import { m } from "@hamper/messages";
import { ArrowDown, ArrowUp, CircleMinus, Ellipsis, type LucideIcon, Pin, PinOff } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { IconButton } from "../../../components/button.tsx";
import { Menu, MenuItem } from "../../../components/menu.tsx";
import { followFocus } from "../moving/follow-focus.ts";
import type { ShownPlan } from "../shown-plan.ts";
import { addedKilometres } from "../words.ts";

type Props = { shown: ShownPlan; index: number; disabled: boolean; onEdit: (after: Plan) => void };

export function StopMenu({ disabled, ...props }: Props): ReactNode {
  const stop = itemAt(props.shown.plan.day.stops, props.index);
  const label = m.planner_change_stop({ reference: stop.reference, leg: legLabels[stop.leg]() });
  return (
    <Menu
      trigger={
        <IconButton
          size="sm"
          icon={Ellipsis}
          label={label}
          disabled={disabled || props.shown.timed.length === 0}
        />
      }
    >
      <Choices {...props} />
    </Menu>
  );
}

/** Rendered only while the menu is open, since each choice is costed. */
function Choices({ shown, index, onEdit }: Omit<Props, "disabled">): ReactNode {
  const { plan, rows } = shown;
  const stop = itemAt(plan.day.stops, index);
  const van = plan.routes.findIndex((route) => route.includes(index));
  const route = plan.routes[van] ?? [];
  const position = route.indexOf(index);
  const own = plan.day.vans[van];

  const choice = (label: string, after: Plan, lead: LucideIcon | string): ReactNode => (
    <MenuItem
      icon={typeof lead === "string" ? undefined : lead}
      onSelect={() => {
        onEdit(after);
        followFocus(stop.id);
      }}
    >
      <span className="flex min-w-0 flex-1 items-center gap-2.5">
        {typeof lead === "string" && (
          <span className="m-0.5 size-3 shrink-0 rounded-full" style={{ background: lead }} />
        )}
        <span className="flex-1 truncate">{label}</span>
        {after.routes !== plan.routes && <Cost shown={shown} after={after} />}
      </span>
    </MenuItem>
  );

  return (
    <>
      {position > firstFreePosition(plan.day, route) &&
        choice(m.planner_earlier(), moveByHand(plan, index, { van, position: position - 1 }), ArrowUp)}
      {own &&
        position < route.length - 1 &&
        choice(m.planner_later(), moveByHand(plan, index, { van, position: position + 1 }), ArrowDown)}
      {own &&
        !stop.hold &&
        stop.pinnedTo &&
        choice(m.planner_unpin(), withStop(plan, index, { pinnedTo: null }), PinOff)}
      {own &&
        !stop.hold &&
        !stop.pinnedTo &&
        choice(m.planner_pin({ name: own.name }), withStop(plan, index, { pinnedTo: own.technicianId }), Pin)}
      {rows.map(({ member: { technicianId, name }, van: other, colour }) => {
        const place = other >= 0 && technicianId !== stop.technicianId && bestPlace(plan, index, [other]);
        return (
          place && (
            <Fragment key={technicianId}>
              {choice(m.planner_move_to({ name }), moveByHand(plan, index, place), colour)}
            </Fragment>
          )
        );
      })}
      {stop.technicianId &&
        !stop.isStarted &&
        choice(m.planner_unassign(), moveByHand(plan, index, null), CircleMinus)}
    </>
  );
}

function Cost({ shown, after }: { shown: ShownPlan; after: Plan }): ReactNode {
  const { metres, lateMinutes, overtimeMinutes, overloadBags } = addedCost(shown.timed, timeRoutes(after));
  const worst = Math.max(overtimeMinutes, ...lateMinutes);
  return worst > 0 || overloadBags > 0 ? (
    <span className="max-w-32 shrink-0 text-end text-danger text-xs tabular-nums">
      {worst > 0
        ? m.planner_late({ duration: describeMinutes(worst) })
        : m.planner_overload({ count: overloadBags })}
    </span>
  ) : (
    <span className="shrink-0 text-muted text-xs tabular-nums">{addedKilometres(metres)}</span>
  );
}
