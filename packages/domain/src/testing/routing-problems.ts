import fc from "fast-check";
import type { Problem, Stop, Vehicle } from "../solver/problem.ts";

/** Places 0 to 9 along one street, 100 metres and 10 seconds apart, with the depot at 0. */
export function street(stops: Partial<Stop>[], vehicles: Partial<Vehicle>[] = [{}]): Problem {
  const places = [...Array(10).keys()];
  const matrix = (step: number) => places.map((from) => places.map((to) => step * Math.abs(from - to)));
  const stop = { place: 1, opens: 0, closes: 1000, serviceTime: 0, delivery: 0, pickup: 0 };
  const vehicle = { startPlace: 0, endPlace: 0, shiftStart: 0, shiftEnd: 1000, capacity: 10 };
  return {
    distances: matrix(100),
    travelTimes: matrix(10),
    stops: stops.map((changes) => ({ ...stop, ...changes })),
    vehicles: vehicles.map((changes) => ({ ...vehicle, ...changes })),
  };
}

/** Unrelated one-way matrices, unequal vehicles, shared places, pins, and often more work than fits. */
export function anyProblem(mostStops: number): fc.Arbitrary<Problem> {
  const row = fc.array(fc.nat(40), { minLength: 8, maxLength: 8 });
  const matrix = fc.array(row, { minLength: 8, maxLength: 8 });
  const place = fc.nat(7);
  const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
    fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, value);

  const vehicle = fc.record({
    startPlace: place,
    endPlace: place,
    shiftStart: fc.nat(150),
    shiftEnd: fc.integer({ min: 100, max: 500 }),
    capacity: fc.nat(25),
    underway: sometimes(fc.record({ collected: fc.nat(8) })),
  });
  const stop = (vehicleCount: number) =>
    fc
      .record({
        place,
        opens: fc.nat(300),
        width: fc.nat(200),
        serviceTime: fc.nat(15),
        delivery: fc.oneof(fc.constant(0), fc.nat(6)),
        pickup: fc.oneof(fc.constant(0), fc.nat(6)),
        pinnedTo: sometimes(fc.nat(vehicleCount - 1)),
      })
      .map(({ width, ...rest }) => ({ ...rest, closes: rest.opens + width }));

  return fc.array(vehicle, { minLength: 1, maxLength: 5 }).chain((vehicles) =>
    fc.record({
      distances: matrix,
      travelTimes: matrix,
      stops: fc.array(stop(vehicles.length), { minLength: 1, maxLength: mostStops, size: "max" }),
      vehicles: fc.constant(vehicles),
    }),
  );
}
