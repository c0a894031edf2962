import { bestPlace } from "@hamper/domain/planner/best-place";
import { canMoveByHand, moveByHand } from "@hamper/domain/planner/move-by-hand";
import { firstFreePosition, type Place, type Plan } from "@hamper/domain/planner/plan";
import { itemAt } from "@hamper/domain/solver/item-at";
import { useMemo, useState } from "react";
import type { ShownPlan } from "../shown-plan.ts";

/** A stop in the hand. `shown` is the day as it was when it was picked up, so that nothing moves under the pointer. */
type Lifted = { shown: ShownPlan; stop: number; place?: Place | null; isDragged: boolean };

export type Mover = {
  /** `place` is undefined until one is aimed at, and null for no route. `after` is the plan if it is dropped there. */
  move: (Lifted & { after: Plan | undefined }) | undefined;
  canLift: (stop: number) => boolean;
  lift: (stop: number, isDragged: boolean) => void;
  /** Without a position, at the van's best place. A van of -1 takes nothing. */
  aim: (van: number, position?: number) => void;
  aimOff: () => void;
  drop: () => void;
  cancel: () => void;
};

export function useMove(
  shown: ShownPlan,
  isLocked: boolean,
  onDrop: (before: Plan, after: Plan) => void,
): Mover {
  const [lifted, setLifted] = useState<Lifted>();
  if (lifted && isLocked) setLifted(undefined);
  const move = useMemo(() => {
    if (!lifted) return undefined;
    const { shown: then, stop, place } = lifted;
    return { ...lifted, after: place === undefined ? undefined : moveByHand(then.plan, stop, place) };
  }, [lifted]);

  function setPlace(place: Lifted["place"]): void {
    if (lifted && JSON.stringify(place) !== JSON.stringify(lifted.place)) setLifted({ ...lifted, place });
  }

  return {
    move,
    canLift: (stop) => !isLocked && canMoveByHand((lifted?.shown ?? shown).plan, stop),
    lift: (stop, isDragged) => setLifted({ shown: lifted?.shown ?? shown, stop, isDragged }),
    aim(van, wanted): void {
      if (lifted) setPlace(van < 0 ? undefined : placeOn(lifted.shown.plan, lifted.stop, van, wanted));
    },
    aimOff(): void {
      if (!lifted) return;
      const { day, routes } = lifted.shown.plan;
      // One that is on no route has only been put back where it was, and keeps its driver.
      const isRouted = routes.some((route) => route.includes(lifted.stop));
      setPlace(isRouted && !itemAt(day.stops, lifted.stop).isStarted ? null : undefined);
    },
    drop(): void {
      setLifted(undefined);
      if (move?.after) onDrop(move.shown.plan, move.after);
    },
    cancel: () => setLifted(undefined),
  };
}

function placeOn(plan: Plan, stop: number, van: number, wanted: number | undefined): Place {
  const others = itemAt(plan.routes, van).filter((other) => other !== stop);
  const position = wanted ?? bestPlace(plan, stop, [van])?.position ?? 0;
  return { van, position: Math.min(others.length, Math.max(firstFreePosition(plan.day, others), position)) };
}
