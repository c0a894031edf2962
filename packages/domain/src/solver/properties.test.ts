import fc from "fast-check";
import { expect, test } from "vitest";
import { brokenRules } from "../testing/broken-rules.ts";
import { anyProblem, street } from "../testing/routing-problems.ts";
import { solve } from "./solve.ts";

const seeded = { seed: 7, numRuns: 200 };

test("every stop is placed once or reported, and no rule is broken", () => {
  fc.assert(
    fc.property(anyProblem(30), fc.nat(), fc.nat(400), (problem, seed, iterations) => {
      expect(brokenRules(problem, solve(problem, { iterations }, seed))).toEqual([]);
    }),
    seeded,
  );
});

test("one seed gives one answer", () => {
  fc.assert(
    fc.property(anyProblem(20), fc.nat(), (problem, seed) => {
      expect(solve(problem, { iterations: 64 }, seed)).toEqual(solve(problem, { iterations: 64 }, seed));
    }),
    { ...seeded, numRuns: 20 },
  );
});

test("routes that are improved break no rule, lose no stop, and cost no more, changes of vehicle included", () => {
  fc.assert(
    fc.property(anyProblem(20), fc.nat(), fc.nat(3000), (problem, seed, changeCost) => {
      const first = solve(problem, { iterations: 0 }, seed);
      const current = { routes: first.routes, changeCost };
      const better = solve({ ...problem, current }, { iterations: 200 }, seed);
      const vehicleOf = ({ routes }, stop) => routes.findIndex((route) => route.includes(stop));
      const changes = first.routes
        .flat()
        .filter((stop) => vehicleOf(first, stop) !== vehicleOf(better, stop));

      expect(brokenRules(problem, better)).toEqual([]);
      if (first.unplaced.length > 0) return;
      expect(better.unplaced).toEqual([]);
      expect(better.distance + changes.length * changeCost).toBeLessThanOrEqual(first.distance);
    }),
    seeded,
  );
});

test("the checker notices each kind of fault", () => {
  const problem = street(
    [{ place: 5, closes: 49 }, { pinnedTo: 1 }, { delivery: 11 }, {}],
    [{ shiftEnd: 99, underway: { collected: 0 } }, {}],
  );

  expect(brokenRules(problem, { routes: [[0, 1, 2], []], unplaced: [], distance: 900 })).toEqual([
    "stop 0 is late",
    "stop 1 is pinned elsewhere",
    "stop 2 was never loaded",
    "vehicle 0 is back late",
    "vehicle 0 is overloaded after 0 stops",
    "vehicle 0 is overloaded after 1 stops",
    "vehicle 0 is overloaded after 2 stops",
    "a stop is missing or repeated",
    "the distance is 1000, not 900",
  ]);
});
