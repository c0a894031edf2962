import { bestPlace } from "@hamper/domain/planner/best-place";
import { reasonLabels } from "@hamper/domain/planner/left-out";
import type { Plan } from "@hamper/domain/planner/plan";
import { itemAt } from "@hamper/domain/solver/item-at";
import { m } from "@hamper/messages";
import { ChevronDown, Plus, TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Button } from "../../../components/button.tsx";
import { draggable, dropTarget } from "../moving/drag-props.ts";
import type { Mover } from "../moving/use-move.ts";
import type { ShownPlan } from "../shown-plan.ts";
import { addedKilometres } from "../words.ts";
import { StopMenu } from "./stop-menu.tsx";
import { StopRow } from "./stop-row.tsx";

type Props = {
  shown: ShownPlan;
  mover: Mover;
  onEdit: (after: Plan) => void;
  onPlace: (stopIds: string[]) => void;
};

export function LeftOutList({ shown, mover, onEdit, onPlace }: Props): ReactNode {
  const { plan, leftOut } = shown;
  const offers = useMemo(
    () =>
      new Map(
        leftOut.flatMap(({ index, reason }) =>
          reason === "unassigned" ? [[index, bestPlace(plan, index)] as const] : [],
        ),
      ),
    [plan, leftOut],
  );
  if (leftOut.length === 0) return null;
  const title = m.planner_left_out({ count: leftOut.length });
  const placeable = leftOut
    .filter(({ index }) => offers.has(index) && mover.canLift(index))
    .map(({ stop }) => stop.id);

  return (
    <details open className="card group" {...dropTarget(mover, mover.aimOff)}>
      <summary className="flex list-none items-center gap-2.5 p-3">
        <TriangleAlert className="text-warning" />
        <span className="grid flex-1 gap-0.5">
          <span className="font-semibold">{title}</span>
          <span className="text-muted text-xs">{m.planner_left_out_hint()}</span>
        </span>
        <ChevronDown className="text-muted group-open:rotate-180" />
      </summary>
      {placeable.length > 1 && plan.routes.some((route) => route.length > 0) && (
        <div className="px-3 pb-3">
          <Button size="sm" icon={Plus} onClick={() => onPlace(placeable)}>
            {m.planner_place_all({ count: placeable.length })}
          </Button>
        </div>
      )}
      <ul aria-label={title} className="max-h-96 overflow-y-auto">
        {leftOut
          .toSorted((a, b) => Number(Boolean(a.stop.obstacle)) - Number(Boolean(b.stop.obstacle)))
          .map(({ index, stop, reason }) => {
            const offer = offers.get(index);
            const holder = plan.day.crew.find(({ technicianId }) => technicianId === stop.technicianId);
            const note = offer ? (
              <Button
                size="sm"
                icon={Plus}
                className="my-1 justify-self-start"
                disabled={!mover.canLift(index)}
                onClick={() => onPlace([stop.id])}
              >
                {`${m.planner_add_to({ name: itemAt(plan.day.vans, offer.van).name })} · ${addedKilometres(offer.distance)}`}
              </Button>
            ) : (
              <span>
                <span className="font-medium text-warning">{reasonLabels[reason]()}</span>
                {holder && reason !== "not_accepted" && ` · ${m.planner_on_phone({ name: holder.name })}`}
              </span>
            );
            return (
              <StopRow key={stop.id} day={plan.day} stop={stop} note={note} {...draggable(mover, index)}>
                <StopMenu shown={shown} index={index} disabled={!mover.canLift(index)} onEdit={onEdit} />
              </StopRow>
            );
          })}
      </ul>
    </details>
  );
}
