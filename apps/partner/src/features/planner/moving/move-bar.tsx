import { addedCost } from "@hamper/domain/planner/added-cost";
import type { Plan } from "@hamper/domain/planner/plan";
import { timeRoutes } from "@hamper/domain/planner/time-routes";
import { itemAt } from "@hamper/domain/solver/item-at";
import { describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../../components/button.tsx";
import { classes } from "../../../components/classes.ts";
import { addedDriving, addedKilometres, nameOfStop, timeOf, warningsOf } from "../words.ts";
import { keepsHold } from "./use-letting-go.ts";
import type { Mover } from "./use-move.ts";

type Move = NonNullable<Mover["move"]>;

/** The stop in the hand, and what dropping it would cost. */
export function MoveBar({ mover: { move, drop, cancel } }: { mover: Mover }): ReactNode {
  const stop = move && itemAt(move.shown.plan.day.stops, move.stop);
  return (
    <div role="status" className="pointer-events-none sticky bottom-3 z-20 flex h-0 items-end justify-center">
      {move && stop && (
        <div
          {...keepsHold}
          className={classes(
            "card hides-toasts flex w-full max-w-2xl flex-wrap items-center justify-end gap-x-4 gap-y-2 p-3 tabular-nums shadow-lg",
            !move.isDragged && "pointer-events-auto",
          )}
        >
          <div className="grid min-w-0 flex-1 basis-64 gap-1">
            <p className="truncate">
              <span className="font-semibold">{nameOfStop(stop)}</span>
              <span className="text-muted">
                {" · "}
                <bdi>{describeWindow(stop.time)}</bdi> · <bdi>{stop.address}</bdi>
              </span>
            </p>
            {move.after ? (
              <Cost move={move} after={move.after} />
            ) : (
              <p className="text-muted">{m.planner_drop_hint()}</p>
            )}
          </div>
          {!move.isDragged && (
            <div className="flex gap-2">
              <Button onClick={cancel}>{m.kit_cancel()}</Button>
              <Button variant="primary" disabled={!move.after} onClick={drop}>
                {m.planner_drop()}
              </Button>
            </div>
          )}
        </div>
      )}
    </div>
  );
}

function Cost({ move: { shown, stop, place }, after }: { move: Move; after: Plan }): ReactNode {
  const timed = timeRoutes(after);
  const cost = addedCost(shown.timed, timed);
  const warnings = warningsOf(cost);
  const route = place ? itemAt(timed, place.van) : undefined;
  const call = route?.stops.find(({ index }) => index === stop);
  const changesVans = itemAt(shown.plan.day.stops, stop).hold && !itemAt(after.day.stops, stop).hold;

  function destination(): string {
    if (!place || !route) return m.planner_unassign();
    if (!call) return m.planner_move_to({ name: route.van.name });
    return m.planner_drop_at({
      name: route.van.name,
      position: place.position + 1,
      time: timeOf(call.minute),
    });
  }

  return (
    <>
      <p className="font-medium">
        {destination()} · {addedKilometres(cost.metres)} · {addedDriving(cost.drivingMinutes)}
      </p>
      <p className={warnings.length > 0 ? "font-medium text-danger" : "text-success"}>
        {warnings.join(" · ") || m.planner_cost_on_time()}
      </p>
      {changesVans && <p className="text-warning">{m.planner_bags_change_vans()}</p>}
    </>
  );
}
