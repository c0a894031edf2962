import * as v from "valibot";
import { expect, test } from "vitest";
import { raisePrice, TypedPercent } from "./raise-prices.ts";

test.each([
  [1083, 10, 1, 1191],
  [1005, 10, 1, 1106],
  [1200, 10, 50, 1300],
  [1250, 7.5, 25, 1350],
  [1000, -15, 100, 900],
  [1200, 2, 500, 1200],
  [1300, -2, 500, 1300],
  [200, -10, 500, 200],
  [0, 10, 50, 0],
])("%i fils by %d%%, to the nearest %i, is %i", (fils, percent, stepFils, raised) => {
  expect(raisePrice(fils, { percent, stepFils })).toBe(raised);
});

test("a percentage is read as people type it, within bounds", () => {
  const read = (typed) => v.parse(v.fallback(TypedPercent, null), typed);

  expect(["10", "+7,5 %", "-5%", "١٠٪"].map(read)).toEqual([10, 7.5, -5, 10]);
  expect(["", "0", "ten", "-91", "201"].map(read)).toEqual([null, null, null, null, null]);
});
