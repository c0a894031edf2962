import { sumOf } from "../sum-of.ts";
import { figuresOf, type TimedRoute } from "./time-routes.ts";

/** What a change costs, as the office weighs it. `lateMinutes` has an entry for each stop that it makes late, or later. */
export type AddedCost = {
  metres: number;
  drivingMinutes: number;
  lateMinutes: number[];
  overtimeMinutes: number;
  overloadBags: number;
};

export function addedCost(before: TimedRoute[], after: TimedRoute[]): AddedCost {
  const [was, now] = [figuresOf(before), figuresOf(after)];
  const wasLate = new Map(
    before.flatMap(({ stops }) => stops.map(({ stop, lateMinutes }) => [stop.id, lateMinutes])),
  );
  const added = (figure: "overtimeMinutes" | "overloadBags"): number =>
    sumOf(after, (route) => {
      const earlier = before.find(({ van }) => van.technicianId === route.van.technicianId);
      return route[figure] > (earlier?.[figure] ?? 0) ? route[figure] : 0;
    });
  return {
    metres: now.metres - was.metres,
    drivingMinutes: now.drivingMinutes - was.drivingMinutes,
    lateMinutes: after.flatMap(({ stops }) =>
      stops.flatMap(({ stop, lateMinutes }) =>
        lateMinutes > (wasLate.get(stop.id) ?? 0) ? lateMinutes : [],
      ),
    ),
    overtimeMinutes: added("overtimeMinutes"),
    overloadBags: added("overloadBags"),
  };
}
