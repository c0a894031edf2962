import { itemAt } from "../solver/item-at.ts";
import { appliedPlan } from "./applied-plan.ts";
import { type Day, type DayStop, vanOf } from "./day.ts";
import { improvePlan, type Solve } from "./improve-plan.ts";
import { stopsOn } from "./plan.ts";
import { problemOf } from "./problem-of.ts";
import type { ProposalRequest } from "./proposal.ts";
import { approachesOn, type Roads } from "./roads.ts";
import { editBetween, type RouteEdit } from "./route-edit.ts";
import { withFewerVans } from "./with-fewer-vans.ts";

/** What would improve a day's plan. `measured` is a road server's answer for the day's places. */
export async function proposeEdit(
  wholeTeam: Day,
  request: ProposalRequest,
  measured: Roads | null,
  solve: Solve,
): Promise<RouteEdit> {
  const applied = appliedPlan(withFewerVans(wholeTeam, wholeTeam.stops.length));
  const searched = { ...applied.day, stops: applied.day.stops.map((stop) => asSearched(stop, request)) };
  const roads = measured ?? { metres: applied.problem.distances, seconds: applied.problem.travelTimes };
  const improved = await improvePlan(
    { day: searched, problem: problemOf(searched, roads), routes: applied.routes },
    solve,
  );

  // A stop that stays where it was keeps its pin as it was.
  const stops = improved.day.stops.map((stop, index) => {
    const was = itemAt(applied.day.stops, index);
    return stop.technicianId === was.technicianId ? was : stop;
  });
  const edit = editBetween(applied, { ...improved, day: { ...applied.day, stops } });
  if (!measured) return edit;

  const routes = edit.routes.map((route) => {
    const approaches = approachesOn(
      searched,
      measured,
      stopsOn(improved, vanOf(searched, route.technicianId)),
    );
    return {
      ...route,
      stops: route.stops.map((stop, position) => ({ ...stop, approach: approaches[position] })),
    };
  });
  return { ...edit, routes };
}

/** A stop out of scope stays with whoever has it. If that is nobody, it is left out like one that must wait. */
function asSearched(stop: DayStop, { scope, freePinned }: ProposalRequest): DayStop {
  const isInScope = scope === "all" || (scope === "pickups") === (stop.leg === "pickup");
  if (isInScope) return freePinned ? { ...stop, pinnedTo: null } : stop;
  return stop.technicianId ? { ...stop, pinnedTo: stop.technicianId } : { ...stop, obstacle: "not_ready" };
}
