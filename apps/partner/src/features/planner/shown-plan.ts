import { type CrewMember, type DayStop, vanOf } from "@hamper/domain/planner/day";
import { type LeftOut, leftOutOf } from "@hamper/domain/planner/left-out";
import type { Plan } from "@hamper/domain/planner/plan";
import { type TimedRoute, timeRoutes } from "@hamper/domain/planner/time-routes";
import { itemAt } from "@hamper/domain/solver/item-at";
import { routeColour } from "./route-colour.ts";

/** Of a very large team, only this many with nothing to do are listed. */
const maxIdleRows = 40;

/** One technician. Someone who is not working has no route, and a `van` of -1. */
export type Row = { member: CrewMember; van: number; route: TimedRoute | undefined; colour: string };

export type ShownPlan = {
  plan: Plan;
  timed: TimedRoute[];
  rows: Row[];
  leftOut: { index: number; stop: DayStop; reason: LeftOut["reason"] }[];
};

export function showPlan(plan: Plan): ShownPlan {
  const { day } = plan;
  const timed = timeRoutes(plan);
  const busy = new Set(day.stops.map(({ technicianId }) => technicianId));
  return {
    plan,
    timed,
    // A colour goes with a place in the crew, so that nobody's changes when someone goes home.
    rows: day.crew.flatMap((member, index) => {
      if (index >= maxIdleRows && !busy.has(member.technicianId) && member.done.length === 0) return [];
      const van = vanOf(day, member.technicianId);
      return { member, van, route: timed[van], colour: routeColour(index) };
    }),
    leftOut: leftOutOf(plan).map(({ stop: index, reason }) => ({
      index,
      stop: itemAt(day.stops, index),
      reason,
    })),
  };
}
