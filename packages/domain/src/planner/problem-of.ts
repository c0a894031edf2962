import { dayMinutes, slotOf } from "../scheduling/slot.ts";
import type { Problem, Stop } from "../solver/problem.ts";
import { daysBetween } from "../time/dubai-time.ts";
import { type Day, type DayStop, pinnedTechnicianOf, vanOf } from "./day.ts";
import { placeFinder, type Roads } from "./roads.ts";

/** A stop that has already missed its slot is still wanted, within this long of the first van setting out. */
const overdueWithinMinutes = 120;

/** The day in the solver's terms, with the same indexes: metres, bags, and seconds since midnight. */
export function problemOf(day: Day, { metres, seconds }: Roads): Problem {
  const placeOf = placeFinder(day);
  return {
    distances: metres,
    travelTimes: seconds,
    stops: day.stops.map((stop) => {
      const van = vanOf(day, pinnedTechnicianOf(stop));
      return {
        ...windowOf(day, stop),
        place: placeOf(stop.location),
        serviceTime: day.minutesPerStop * 60,
        delivery: stop.leg === "delivery" ? stop.bags : 0,
        pickup: stop.leg === "pickup" ? stop.bags : 0,
        pinnedTo: van < 0 ? undefined : van,
        atDepot: !stop.hold,
      };
    }),
    vehicles: day.vans.map(({ onRoad, startMinute, endMinute, bags }) => ({
      startPlace: placeOf(onRoad?.location),
      endPlace: 0,
      shiftStart: startMinute * 60,
      shiftEnd: endMinute * 60,
      capacity: bags,
      underway: onRoad ? { collected: onRoad.collected } : undefined,
    })),
  };
}

/** The minute of the planned day by which the customer was promised the stop. Negative for an earlier day. */
export function promisedBy(day: Day, { date, time }: DayStop): number {
  return slotOf(date, time).endMinute - daysBetween(date, day.date) * dayMinutes;
}

function windowOf(day: Day, stop: DayStop): Pick<Stop, "opens" | "closes"> {
  const promised = promisedBy(day, stop);
  if (promised <= day.nowMinute) {
    const firstOut = Math.min(2 * dayMinutes, ...day.vans.map(({ startMinute }) => startMinute));
    return { opens: 0, closes: (firstOut + overdueWithinMinutes) * 60 };
  }
  const { startMinute, endMinute } = slotOf(stop.date, stop.time);
  const opens = stop.hold === "underway" ? 0 : (promised - endMinute + startMinute) * 60;
  return { opens, closes: promised * 60 };
}
