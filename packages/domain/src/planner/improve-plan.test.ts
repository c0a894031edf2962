import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../solver/solve.ts";
import { clockText } from "../time/clock.ts";
import { appliedPlan } from "./applied-plan.ts";
import { improvePlan } from "./improve-plan.ts";
import { leftOutOf } from "./left-out.ts";
import { problemOf } from "./problem-of.ts";
import { timeRoutes } from "./time-routes.ts";

// A place is known by its latitude. The shop is 0, and every other place is numbered as it first appears.
const at = (place) => ({ lat: place, lng: 0 });
const whole = (min, max) => fc.integer({ min, max });
const rarely = (...values) => fc.constantFrom(...Array(values.length * 5).fill(null), ...values);
const matrix = (max) =>
  fc.array(fc.array(whole(0, max), { minLength: 20, maxLength: 20 }), { minLength: 20, maxLength: 20 });

function days({ withKeptStops }) {
  const kept = (...values) => (withKeptStops ? fc.constantFrom(null, null, ...values) : fc.constant(null));
  const van = fc.record({
    starts: whole(8, 14),
    hours: whole(1, 10),
    bags: whole(1, 12),
    collected: rarely(0, 3),
  });
  const stop = fc.record({
    leg: fc.constantFrom("pickup", "delivery"),
    opens: whole(9, 18),
    hours: fc.constantFrom(1, 1, 3, 6),
    bags: whole(1, 5),
    obstacle: rarely("not_ready", "not_accepted"),
    keeper: kept("van 0", "van 1", "van 9"),
    hold: kept("underway", "on_board"),
  });
  return fc
    .record({
      vans: fc.array(van, { maxLength: 4 }),
      stops: fc.array(stop, { maxLength: 16, size: "max" }),
      metres: matrix(20_000),
      seconds: matrix(2400),
    })
    .map(({ vans, stops, metres, seconds }) => ({
      roads: { metres, seconds },
      day: {
        ...{
          date: "2027-01-12",
          nowMinute: 0,
          shop: at(0),
          minutesPerStop: 7,
          detourFactor: 1,
          speedKmh: 30,
        },
        vans: vans.map(({ starts, hours, bags, collected }, index) => ({
          ...{
            technicianId: `van ${index}`,
            startMinute: starts * 60,
            endMinute: (starts + hours) * 60,
            bags,
          },
          onRoad: collected === null ? null : { location: at(0), collected },
        })),
        stops: stops.map(({ opens, hours, keeper, hold, ...rest }, index) => ({
          ...{ ...rest, opens, closes: opens + hours, location: at(index + 1), date: "2027-01-12" },
          time: `${clockText(opens * 60)}-${clockText((opens + hours) * 60)}`,
          ...{
            technicianId: keeper,
            pinnedTo: hold ? null : keeper,
            hold: keeper && hold,
            reference: `H-${index}`,
            arrivedMinute: null,
          },
        })),
      },
    }));
}

/** Drives a route by the rules as the office would state them, sharing no code with the planner. */
function drive(van, stops, { metres, seconds }) {
  let bags = stops.reduce(
    (sum, stop) => sum + (stop.leg === "delivery" ? stop.bags : 0),
    van.onRoad?.collected ?? 0,
  );
  const trip = { here: 0, clock: van.startMinute * 60, metres: 0, late: [], mostBags: bags };
  const goTo = (place) =>
    Object.assign(trip, {
      clock: trip.clock + seconds[trip.here][place],
      metres: trip.metres + metres[trip.here][place],
      here: place,
    });
  const toFetch = van.onRoad && stops.find(({ leg, hold }) => leg === "delivery" && !hold);
  for (const stop of stops) {
    if (stop === toFetch) goTo(0).clock += 7 * 60;
    goTo(stop.location.lat);
    if (stop.hold !== "underway") trip.clock = Math.max(trip.clock, stop.opens * 3600);
    trip.late.push(trip.clock > stop.closes * 3600);
    trip.clock += 7 * 60;
    bags += stop.leg === "pickup" ? stop.bags : -stop.bags;
    trip.mostBags = Math.max(trip.mostBags, bags);
  }
  goTo(0);
  return {
    metres: trip.metres,
    late: trip.late,
    overtime: stops.length > 0 && trip.clock > van.endMinute * 60,
    overloaded: trip.mostBags > van.bags,
  };
}

function forEveryPlan(options, check) {
  const property = fc.asyncProperty(days(options), async ({ day, roads }) => {
    const plan = await improvePlan({ ...appliedPlan(day), problem: problemOf(day, roads) }, async (problem) =>
      solve(problem, { iterations: 64 }),
    );
    const accounted = [...plan.routes.flat(), ...leftOutOf(plan).map(({ stop }) => stop)];
    expect(accounted.toSorted((a, b) => a - b)).toEqual([...day.stops.keys()]);

    const shown = timeRoutes(plan);
    for (const [index, van] of day.vans.entries()) {
      const stops = plan.routes[index].map((stop) => day.stops[stop]);
      expect(stops.filter(({ obstacle }) => obstacle)).toEqual([]);
      check({ day, van, stops, trip: drive(van, stops, roads), shown: shown[index] });
    }
  });
  return fc.assert(property, { seed: 11, numRuns: 200 });
}

test(
  "every stop is placed once or reported, and no slot, shift or van is overrun",
  () =>
    forEveryPlan({ withKeptStops: false }, ({ stops, trip }) => {
      if (stops.length === 0) return;
      expect(trip).toMatchObject({ late: stops.map(() => false), overtime: false, overloaded: false });
    }),
  60_000,
);

test(
  "started and pinned stops stay with their technician, and whatever that costs is shown",
  () =>
    forEveryPlan({ withKeptStops: true }, ({ day, van, stops, trip, shown }) => {
      const theirs = day.stops.filter((stop) => stop.technicianId === van.technicianId && !stop.obstacle);
      expect(new Set(stops.filter(({ technicianId }) => technicianId))).toEqual(new Set(theirs));
      const underway = theirs.filter(({ hold }) => hold === "underway");
      expect(new Set(stops.slice(0, underway.length))).toEqual(new Set(underway));
      expect({
        metres: shown.metres,
        late: shown.stops.map(({ lateMinutes }) => lateMinutes > 0),
        overtime: shown.overtimeMinutes > 0,
        overloaded: shown.overloadBags > 0,
      }).toEqual(trip);
    }),
  60_000,
);
