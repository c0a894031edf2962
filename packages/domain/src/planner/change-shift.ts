import { itemAt } from "../solver/item-at.ts";
import { timetable } from "../solver/timetable.ts";
import { appliedPlan } from "./applied-plan.ts";
import { bestPlace, fits } from "./best-place.ts";
import { vanOf, vansOf } from "./day.ts";
import { tightestFirst } from "./place-stops.ts";
import { type Plan, withoutStop, withStopAt, withTechnician } from "./plan.ts";
import type { DayShift } from "./shift.ts";

/** `coverId` takes every stop that is given up, on time or not. Without one, each goes to its best place. */
export type ShiftChange = { technicianId: string; shift: DayShift; coverId?: string };

/** Gives a technician another shift for the day, and passes on the stops that they can no longer drive. */
export function changeShift(before: Plan, { technicianId, shift, coverId }: ShiftChange): Plan {
  const { day } = before;
  const crew = day.crew.map((member) =>
    member.technicianId === technicianId ? { ...member, shift } : member,
  );
  let plan = appliedPlan({ ...day, crew, vans: vansOf(crew, day.nowMinute) });

  const van = vanOf(plan.day, technicianId);
  const givenUp =
    van < 0
      ? day.stops.flatMap((stop, index) => (stop.technicianId === technicianId ? index : []))
      : beyondShift(before, plan, van);
  plan = givenUp.reduce(withoutStop, plan);

  const others = [...plan.routes.keys()].filter((other) => other !== van);
  const takers = coverId ? others.filter((other) => other === vanOf(plan.day, coverId)) : others;
  for (const stop of tightestFirst(plan, givenUp)) {
    const { isStarted, obstacle } = itemAt(plan.day.stops, stop);
    const freed = withTechnician(plan, stop, null);
    const place = obstacle ? undefined : bestPlace(freed, stop, takers);
    // Laundry that has gone out must be in somebody's van, even if it will be late.
    if (place && (fits(place) || coverId || isStarted)) plan = withStopAt(freed, stop, place);
    else if (!isStarted) plan = freed;
    else plan = keep(plan, stop, van);
  }
  return plan;
}

/** The stops that the new hours make late, or that would be driven after them. */
function beyondShift(before: Plan, after: Plan, van: number): number[] {
  const oldVan = vanOf(before.day, itemAt(after.day.vans, van).technicianId);
  const oldCalls = oldVan < 0 ? [] : timetable(before.problem, oldVan, itemAt(before.routes, oldVan)).calls;
  const kept: number[] = [];
  return itemAt(after.routes, van).filter((stop) => {
    const { calls, overtime } = timetable(after.problem, van, [...kept, stop]);
    const wasLateBy = oldCalls.find((call) => call.stop === stop)?.lateness ?? 0;
    const isKept =
      itemAt(after.day.stops, stop).hold === "underway" ||
      (overtime === 0 && itemAt(calls, kept.length).lateness <= wasLateBy);
    if (isKept) kept.push(stop);
    return !isKept;
  });
}

function keep(plan: Plan, stop: number, van: number): Plan {
  const place = van < 0 ? undefined : bestPlace(plan, stop, [van]);
  return place ? withStopAt(plan, stop, place) : plan;
}
