import { expect, test } from "vitest";
import { street } from "../testing/routing-problems.ts";
import { solve } from "./solve.ts";

const budget = { iterations: 500 };

test("a one-way ring road is driven the way it runs", () => {
  const problem = street([7, 2, 9, 4, 1, 5].map((place) => ({ place })));
  const distances = problem.distances.map((row, from) => row.map((_, to) => 100 * ((to - from + 10) % 10)));

  expect(solve({ ...problem, distances }, budget)).toEqual({
    routes: [[4, 1, 3, 5, 0, 2]],
    unplaced: [],
    distance: 1000,
  });
});

test("a full van delivers before it collects", () => {
  const problem = street([
    { place: 1, pickup: 10 },
    { place: 5, delivery: 10 },
  ]);

  expect(solve(problem, budget).routes).toEqual([[1, 0]]);
});

test("a stop goes to the vehicle whose shift covers its window", () => {
  const problem = street([{ opens: 600 }, { closes: 100 }], [{ shiftEnd: 500 }, { shiftStart: 500 }]);

  expect(solve(problem, budget).routes).toEqual([[1], [0]]);
});

test("a driver on the road takes a pickup on the way, but no delivery left at the depot", () => {
  const problem = street(
    [
      { place: 8, pickup: 1 },
      { place: 2, delivery: 1 },
    ],
    [{}, { startPlace: 9, underway: { collected: 9 } }],
  );

  expect(solve(problem, budget).routes).toEqual([[1], [0]]);
});

test("a pinned stop keeps its place, even at the cost of two others", () => {
  const problem = street([{ delivery: 5 }, { delivery: 5 }, { place: 9, delivery: 10, pinnedTo: 0 }]);

  expect(solve(problem, budget)).toMatchObject({
    routes: [[2]],
    unplaced: [
      { stop: 0, reason: "no_room" },
      { stop: 1, reason: "no_room" },
    ],
  });
});

test("a stop that meets its window, the shift and the capacity exactly is placed", () => {
  const problem = street([{ place: 5, closes: 50, serviceTime: 900, delivery: 10, pickup: 10 }]);

  expect(solve(problem, budget).routes).toEqual([[0]]);
});

test.each([
  ["no_vehicle", street([{}], [])],
  ["no_vehicle", street([{ delivery: 1 }], [{ underway: { collected: 0 } }])],
  ["over_capacity", street([{ pickup: 11 }])],
  ["over_capacity", street([{ pickup: 11, pinnedTo: 0 }], [{}, { capacity: 20 }])],
  ["window_unreachable", street([{ place: 5, closes: 49 }])],
  ["outside_shift", street([{ place: 5, serviceTime: 901 }])],
])("a stop that cannot be served is reported as %s", (reason, problem) => {
  expect(solve(problem, budget).unplaced).toEqual([{ stop: 0, reason }]);
});

test("a day with no stops has empty routes", () => {
  expect(solve(street([]), budget)).toEqual({ routes: [[]], unplaced: [], distance: 0 });
});

test("the search ends when the given clock has run out", () => {
  let now = 5000;

  solve(street([{}]), { milliseconds: 100, clock: () => (now += 10) });

  expect(now).toBe(5110);
});

test("a search that is starved of its time still takes the least steps, and so improves on its first try", () => {
  const problem = street([{ place: 5 }, { place: 5, pinnedTo: 1 }], [{}, {}]);
  const distancesWith = (least) => {
    let now = 0;
    const starved = { milliseconds: 100, clock: () => (now += 1000), ...least };
    return new Set(Array.from({ length: 20 }, (_, seed) => solve(problem, starved, seed + 1).distance));
  };
  const { distance: shortest } = solve(problem, budget);

  expect(distancesWith({})).toContain(2 * shortest);
  expect(distancesWith({ leastIterations: 200 })).toEqual(new Set([shortest]));
});

test.each([
  [street([{ place: 10 }]), "stops[0].place must be a whole number from 0 to 9, not 10"],
  [street([{ pinnedTo: 1 }]), "stops[0].pinnedTo must be a whole number from 0 to 0, not 1"],
  [street([{ opens: 20, closes: 10 }]), "stops[0].opens must be a whole number from 0 to 10, not 20"],
  [street([], [{ capacity: Infinity }]), "vehicles[0].capacity must be a whole number"],
  [{ ...street([]), travelTimes: [[0]] }, "travelTimes must be 10 by 10"],
  [{ ...street([]), distances: [[0.5]], travelTimes: [[0]] }, "distances[0].0 must be a whole number"],
])("a malformed problem is refused with its cause (%#)", (problem, cause) => {
  expect(() => solve(problem, budget)).toThrow(cause);
});
