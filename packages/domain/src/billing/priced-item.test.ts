import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { itemPriceFils } from "../pricing/item.ts";
import { Quantity } from "./itemisation.ts";
import { pricedItem } from "./priced-item.ts";
import { TypedMeasure } from "./typed-measures.ts";

const price = (quantity, priceFils, unit) =>
  itemPriceFils(
    pricedItem({ name: "Rug", priceFils, unit, quantity: v.parse(Quantity, quantity) }, [], "item"),
  );

test.each([
  [7.5, 1200, "m2", 9000],
  [2.35, 1833, "metre", 4308],
  [1.005, 100, "kg", 101],
  [2.3 * 3.1, 1000, "m2", 7130],
  [3, 300, "pair", 900],
])("%s at %s fils a %s is %s", (quantity, priceFils, unit, fils) => {
  expect(price(quantity, priceFils, unit)).toBe(fils);
});

test("any fraction is priced exactly, and rounded once", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999_000 }), fc.nat(10_000_000), (thousandths, priceFils) => {
      const exact = (BigInt(thousandths) * BigInt(priceFils) + 500n) / 1000n;
      expect(price(thousandths / 1000, priceFils, "m2")).toBe(Number(exact));
    }),
    { seed: 17 },
  );
});

test.each([0, -1, 0.0004, 1.2345, 999.001, Number.NaN, Number.POSITIVE_INFINITY, "2"])(
  "%s is no quantity",
  (quantity) => {
    expect(() => v.parse(Quantity, quantity)).toThrow("above 0 and up to 999, with at most three decimals");
  },
);

test.each(["7.5", "7,5", "٧٫٥", "7.5 m²", "7.5m"])("%s is typed for seven and a half", (typed) => {
  expect(v.parse(TypedMeasure, typed)).toBe(7.5);
});
