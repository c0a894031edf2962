import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { problemsOf } from "../input/parse-input.ts";
import { TypedWeight } from "./typed-measures.ts";

test.each([
  ["10.5", 10_500],
  ["2,5", 2500],
  ["2,5 kg", 2500],
  ["١٠٫٥ كغ", 10_500],
  [".75", 750],
  ["0,750", 750],
  ["1.250", 1250],
  ["١٫٢٥٠", 1250],
  ["1.005", 1005],
])("a weight typed as %j is %i grams", (typed, grams) => {
  expect(v.parse(TypedWeight, typed)).toBe(grams);
});

test.each([
  ["1,250", "That could mean 1.25 or 1250"],
  ["-2", "minus sign"],
  ...["1e2", ".", "0", "500.001", "1.0005", "750 g"].map((typed) => [typed, "up to 500 kg, to the gram"]),
])("a weight typed as %j is refused: %s", (typed, why) => {
  expect(problemsOf(TypedWeight, typed)).toEqual({ "": expect.stringContaining(why) });
});

test("any weight is read back as a scale shows it, and as the sheet does", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 500_000 }), (grams) =>
      [(grams / 1000).toFixed(3), String(grams / 1000)].every((kg) => v.parse(TypedWeight, kg) === grams),
    ),
    { seed: 1, numRuns: 500 },
  );
});
