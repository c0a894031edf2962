import fc from "fast-check";
import { expect, test } from "vitest";
import { formatAed, formatPrice, shareOf, toAed, toFils } from "./fils.ts";

test("half a fils rounds up, and less rounds down", () => {
  expect([shareOf(1083, 4500, 1000), shareOf(1, 1, 2), shareOf(1, 49, 100)]).toEqual([4874, 1, 0]);
  expect([113.74, 1.005, 8.345, 1.004].map(toFils)).toEqual([11_374, 101, 835, 100]);
});

test("no fils is lost on the way to AED and back", () => {
  fc.assert(
    fc.property(fc.nat(10_000_000), (fils) => toFils(toAed(fils)) === fils),
    { seed: 1, numRuns: 1000 },
  );
});

test("totals show two decimals, and prices only when they have fils", () => {
  expect([0, 8590, 4_589_000].map(formatAed)).toEqual(["AED 0.00", "AED 85.90", "AED 45,890.00"]);
  expect([6500, 1083].map(formatPrice)).toEqual(["AED 65", "AED 10.83"]);
});
