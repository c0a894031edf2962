import { m } from "@hamper/messages";
import * as v from "valibot";
import { Id, line, listOf } from "../input/fields.ts";
import { Refusal } from "../refusal.ts";
import { itemAt } from "../solver/item-at.ts";
import { Approach, type DayStop, holds, maxStopsPerDay, StopId, vanOf } from "./day.ts";
import { type Plan, stopsOn, withoutStop, withStop, withTechnician } from "./plan.ts";
import { problemOf } from "./problem-of.ts";
import { knownRoads, placeKey } from "./roads.ts";

/**
 * The routes that change and the stops that change hands, each with what it was. So it holds on a day that has moved
 * on, for as long as nobody has touched those.
 */
export const RouteEdit = v.object({
  routes: listOf(
    v.object({
      technicianId: Id,
      was: listOf(StopId, maxStopsPerDay),
      stops: listOf(
        v.object({ id: StopId, basis: line(100), pinned: v.boolean(), approach: v.optional(Approach) }),
        maxStopsPerDay,
      ),
    }),
    maxStopsPerDay,
  ),
  moves: listOf(
    v.object({ id: StopId, from: v.nullable(Id), to: v.nullable(Id), hold: v.nullable(v.picklist(holds)) }),
    maxStopsPerDay,
  ),
});
export type RouteEdit = v.InferOutput<typeof RouteEdit>;

/** What turns one plan into another of the same stops. */
export function editBetween(before: Plan, after: Plan): RouteEdit {
  const lineUp = (stops: DayStop[]): string => stops.map(({ id, pinnedTo }) => `${id} ${pinnedTo}`).join();
  return {
    routes: after.day.vans.flatMap(({ technicianId }, van) => {
      const oldVan = before.day.vans === after.day.vans ? van : vanOf(before.day, technicianId);
      const [was, stops] = [oldVan < 0 ? [] : stopsOn(before, oldVan), stopsOn(after, van)];
      if (lineUp(was) === lineUp(stops)) return [];
      return {
        technicianId,
        was: was.map(({ id }) => id),
        stops: stops.map((stop) => ({ id: stop.id, basis: basisOf(stop), pinned: stop.pinnedTo !== null })),
      };
    }),
    moves: before.day.stops.flatMap(({ id, technicianId: from, hold }, index) => {
      const to = itemAt(after.day.stops, index).technicianId;
      return to === from ? [] : { id, from, to, hold };
    }),
  };
}

/** The office may choose to be late or overloaded, but not to move a stop that is under way or to drive one twice. */
export function applyEdit(current: Plan, { routes, moves }: RouteEdit): Plan {
  const indexOf = new Map(current.day.stops.map(({ id }, index) => [id, index]));
  let plan = current;

  for (const { id, from, to, hold } of moves) {
    const index = indexOf.get(id) ?? -1;
    const stop = plan.day.stops[index];
    if (stop?.technicianId !== from || stop.hold !== hold || (to && vanOf(plan.day, to) < 0))
      throw dayChanged();
    if (hold === "underway" && vanOf(plan.day, from) >= 0) throw mismatch();
    plan = withTechnician(withoutStop(plan, index), index, to);
  }

  for (const { technicianId, was, stops } of routes) {
    const van = vanOf(plan.day, technicianId);
    if (van < 0) throw dayChanged();
    // A stop that has been finished, called off, failed or begun since has left its place by itself.
    const stopOf = (id: string): DayStop | undefined => current.day.stops[indexOf.get(id) ?? -1];
    const failed = was.filter((id) => stopOf(id)?.obstacle === "needs_rescheduling");
    const inPlace = (id: string): boolean =>
      indexOf.has(id) && stopOf(id)?.hold !== "underway" && !failed.includes(id);
    const now = stopsOn(current, van).map(({ id }) => id);
    if (was.filter(inPlace).join() !== now.filter(inPlace).join()) throw dayChanged();

    const route = itemAt(plan.routes, van).filter(
      (index) => itemAt(plan.day.stops, index).hold === "underway",
    );
    for (const { id, basis, pinned, approach } of stops) {
      const index = indexOf.get(id);
      if (index === undefined || failed.includes(id)) continue;
      const stop = itemAt(plan.day.stops, index);
      if (basisOf(stop) !== basis || stop.obstacle || stop.technicianId !== technicianId) throw dayChanged();
      plan = withStop(plan, index, { pinnedTo: pinned ? technicianId : null, ...(approach && { approach }) });
      if (stop.hold !== "underway") route.push(index);
    }
    plan = { ...plan, routes: plan.routes.with(van, route) };
  }

  const routed = plan.routes.flat();
  const due = plan.day.stops.filter(
    ({ technicianId, obstacle }) => !obstacle && vanOf(plan.day, technicianId) >= 0,
  );
  if (new Set(routed).size !== routed.length || routed.length !== due.length) throw mismatch();
  return { ...plan, problem: problemOf(plan.day, knownRoads(plan.day)) };
}

export function dayChanged(): Refusal {
  return new Refusal("stale_version", m.planner_stale());
}

function mismatch(): Refusal {
  return new Refusal("invalid", m.planner_routes_invalid(), "routes");
}

/** A place on a route was chosen for one slot and one address. */
function basisOf({ attempt, location }: DayStop): string {
  return `${attempt} ${location ? placeKey(location) : "nowhere"}`;
}
