import * as v from "valibot";
import { expect, test } from "vitest";
import { TypedAmount } from "./typed-amount.ts";

test.each([
  ["120", 12_000],
  [" 10.83 ", 1083],
  ["1,250.5", 125_050],
  ["١٢٠٫٥", 12_050],
  ["0", 0],
])("%j is %i fils", (typed, fils) => {
  expect(v.parse(TypedAmount, typed)).toBe(fils);
});

test.each(["", "12,50", "-5", "1e3", "1.005", "ten", "100000.01"])("%j is refused", (typed) => {
  expect(v.safeParse(TypedAmount, typed).success).toBe(false);
});
