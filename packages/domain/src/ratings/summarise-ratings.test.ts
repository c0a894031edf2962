import { expect, test } from "vitest";
import { summariseRatings } from "./summarise-ratings.ts";

test("156, 42, 8, 2 and 0 ratings average 4.7", () => {
  const summary = summariseRatings([156, 42, 8, 2].map((count, index) => ({ stars: 5 - index, count })));

  expect(summary.count).toBe(208);
  expect(summary.average.toFixed(1)).toBe("4.7");
  expect(summary.levels.map(({ percent }) => percent)).toEqual([75, 20, 4, 1, 0]);
});

test("no ratings have no average", () => {
  expect(summariseRatings([])).toMatchObject({ count: 0, average: null });
});
