import { expect, test } from "vitest";
import { street } from "../testing/routing-problems.ts";
import { timetable } from "./timetable.ts";

test("a timetable shows waiting, lateness, overtime and overload", () => {
  const problem = street(
    [
      { place: 2, opens: 150, serviceTime: 30, pickup: 6 },
      { place: 5, closes: 200, serviceTime: 5, delivery: 4, pinnedTo: 0 },
    ],
    [{ startPlace: 1, shiftStart: 100, shiftEnd: 250, underway: { collected: 3 } }],
  );

  expect(timetable(problem, 0, [0, 1])).toEqual({
    calls: [
      { stop: 0, arrival: 110, start: 150, departure: 180, lateness: 0 },
      { stop: 1, arrival: 210, start: 210, departure: 215, lateness: 10 },
    ],
    distance: 900,
    finish: 265,
    overtime: 15,
    overload: 3,
  });
});

test("a vehicle that has left goes back once for the deliveries that it does not carry", () => {
  const problem = street(
    [{ place: 2 }, { place: 5, delivery: 1 }, { place: 6, delivery: 1 }],
    [{ startPlace: 1, underway: { collected: 0 } }],
  );

  expect(timetable(problem, 0, [0, 1, 2])).toMatchObject({ fetchBefore: 1, distance: 100 + 200 + 600 + 600 });
});
