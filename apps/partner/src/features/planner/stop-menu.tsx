import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { itemAt } from "@hamper/domain/solver/item-at";
import { m } from "@hamper/messages";
import { ArrowDown, ArrowUp, Ellipsis, Pin, PinOff } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../components/button.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { routeColour } from "./route-colour.ts";
import type { Plan } from "./use-plan.ts";

/** A stop that is on no route has no `van`. */
type Props = { plan: Plan; index: number; van?: number; onEarlier?: () => void; onLater?: () => void };

export function StopMenu({ plan, index, van, onEarlier, onLater }: Props): ReactNode {
  const stop = itemAt(plan.day.stops, index);
  const own = van === undefined ? undefined : itemAt(plan.day.vans, van);
  const isFree = !stop.hold && !stop.obstacle && plan.day.vans.length > 0;
  const label = m.planner_change_stop({ reference: stop.reference, leg: legLabels[stop.leg]() });

  return (
    <Menu
      trigger={
        <IconButton size="sm" icon={Ellipsis} label={label} disabled={!isFree && !onEarlier && !onLater} />
      }
    >
      {onEarlier && (
        <MenuItem icon={ArrowUp} onSelect={onEarlier}>
          {m.planner_earlier()}
        </MenuItem>
      )}
      {onLater && (
        <MenuItem icon={ArrowDown} onSelect={onLater}>
          {m.planner_later()}
        </MenuItem>
      )}
      {isFree && stop.pinnedTo && (
        <MenuItem icon={PinOff} onSelect={() => plan.pin(index, null)}>
          {m.planner_unpin()}
        </MenuItem>
      )}
      {isFree && own && !stop.pinnedTo && (
        <MenuItem icon={Pin} onSelect={() => plan.pin(index, own.technicianId)}>
          {m.planner_pin({ name: own.name })}
        </MenuItem>
      )}
      {isFree &&
        plan.day.vans.map(
          ({ technicianId, name }, other) =>
            other !== van && (
              <MenuItem key={technicianId} onSelect={() => move(plan, index, other)}>
                <span
                  className="m-0.5 size-3 shrink-0 rounded-full"
                  style={{ background: routeColour(other) }}
                />
                {m.planner_move_to({ name })}
              </MenuItem>
            ),
        )}
    </Menu>
  );
}

/** The row leaves with its menu, so the focus follows it to its new route. */
function move(plan: Plan, index: number, van: number): void {
  plan.move(index, van);
  setTimeout(() => document.getElementById(itemAt(plan.day.stops, index).id)?.focus());
}
