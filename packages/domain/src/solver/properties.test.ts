import fc from "fast-check";
import { expect, test } from "vitest";
import { brokenRules, routeDistance, routeFaults } from "../testing/broken-rules.ts";
import { anyProblem, street } from "../testing/routing-problems.ts";
import { cheapestInsertion } from "./cheapest-insertion.ts";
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

test("the cheapest insertion is the cheapest of all the positions that break no rule", () => {
  fc.assert(
    fc.property(anyProblem(15), (problem) => {
      const stop = problem.stops.length - 1;
      const { routes } = solve({ ...problem, stops: problem.stops.slice(0, stop) }, { iterations: 0 });
      const allowed = routes.flatMap((route, vehicle) =>
        [...Array(route.length + 1).keys()].flatMap((position) => {
          const longer = route.toSpliced(position, 0, stop);
          const addedDistance =
            routeDistance(problem, vehicle, longer) - routeDistance(problem, vehicle, route);
          return routeFaults(problem, vehicle, longer).length === 0
            ? [{ vehicle, position, addedDistance }]
            : [];
        }),
      );
      const [cheapest = null] = allowed.sort((a, b) => a.addedDistance - b.addedDistance);

      expect(cheapestInsertion(problem, routes, stop)).toEqual(cheapest);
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
