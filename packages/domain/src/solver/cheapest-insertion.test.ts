import { expect, test } from "vitest";
import { street } from "../testing/routing-problems.ts";
import { cheapestInsertion, routeByInsertion } from "./cheapest-insertion.ts";

test("a stop joins the route that comes nearest", () => {
  const problem = street([{ place: 2 }, { place: 6, closes: 60 }, { place: 7 }], [{}, {}]);

  expect(cheapestInsertion(problem, [[0], [1]], 2)).toEqual({ vehicle: 1, position: 1, addedDistance: 200 });
});

test("a route that is already late takes no more stops", () => {
  const problem = street([{ place: 6, closes: 59 }, { place: 1 }]);

  expect(cheapestInsertion(problem, [[0]], 1)).toBeNull();
});

test("stops are put in an order that keeps their windows, and one that cannot be kept comes last", () => {
  const problem = street([
    { place: 1, closes: 9 },
    { place: 2, opens: 100 },
    { place: 6, closes: 60 },
  ]);

  expect(routeByInsertion(problem, 0, [0, 1, 2])).toEqual([2, 1, 0]);
});
