import { type Day, type DayStop, type Pins, type Routes, withPins } from "@hamper/domain/planner/day";
import { placeStop } from "@hamper/domain/planner/place-stop";
import { problemOf } from "@hamper/domain/planner/problem-of";
import type { LeftOut, Proposal } from "@hamper/domain/planner/proposal";
import { routesBefore } from "@hamper/domain/planner/routes-before";
import { type TimedRoute, timeRoutes } from "@hamper/domain/planner/time-routes";
import { itemAt } from "@hamper/domain/solver/item-at";
import { useMemo, useState } from "react";

/** A proposal with the office's changes. Stops and vans are known by their indexes in the day. */
export type Plan = {
  day: Day;
  before: TimedRoute[];
  after: TimedRoute[];
  leftOut: { index: number; stop: DayStop; reason: LeftOut["reason"] }[];
  /** Those changed since the proposal was made. */
  pins: Pins;
  pin: (stop: number, technicianId: string | null) => void;
  /** Also pins the stop, so that planning again keeps the choice. */
  move: (stop: number, van: number) => void;
  /** Swaps the stop at a position of a route with the one after it. */
  swap: (van: number, position: number) => void;
};

export function usePlan(proposal: Proposal): Plan {
  const [routes, setRoutes] = useState<Routes>(proposal.routes);
  const [pins, setPins] = useState<Pins>({});

  return useMemo(() => {
    const day = withPins(proposal.day, pins);
    const problem = problemOf(day, proposal.roads);
    const routed = new Set(routes.flat());
    const pin: Plan["pin"] = (stop, technicianId) =>
      setPins({ ...pins, [itemAt(day.stops, stop).id]: technicianId });
    return {
      day,
      pins,
      before: timeRoutes(day, problem, routesBefore(day, routes)),
      after: timeRoutes(day, problem, routes),
      leftOut: proposal.leftOut
        .filter(({ stop }) => !routed.has(stop))
        .map(({ stop: index, reason }) => ({ index, stop: itemAt(day.stops, index), reason })),
      pin,
      move(stop, van): void {
        setRoutes(placeStop(day, problem, routes, stop, van));
        pin(stop, itemAt(day.vans, van).technicianId);
      },
      swap(van, position): void {
        const route = itemAt(routes, van);
        setRoutes(
          routes.with(
            van,
            route.toSpliced(position, 2, itemAt(route, position + 1), itemAt(route, position)),
          ),
        );
      },
    };
  }, [proposal, routes, pins]);
}
