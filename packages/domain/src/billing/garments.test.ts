import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { Slug } from "../input/fields.ts";
import { units } from "../pricing/unit.ts";
import { garmentsOf, newEntryId } from "./garments.ts";

const entry = (id, name, serviceId, more) => ({
  ...{ id, name, serviceId, priceFils: 1000 },
  ...{ nameAr: "", category: "", categoryAr: "", unit: "piece", ...more },
});
const rows = (...entries) => garmentsOf(entries).map((garment) => garment.entries.map(({ id }) => id));

test("a garment is a name and a unit, however the name is spelt, and has whatever its entries say of it", () => {
  const first = entry("a", "Crêpe dress", "clean-iron");
  const second = entry("b", "crepe  DRESS", "ironing-only", { nameAr: "فستان", category: "Women" });

  expect(rows(first, entry("c", "Crêpe dress", "clean-iron", { unit: "kg" }), second)).toEqual([
    ["a", "b"],
    ["c"],
  ]);
  expect(garmentsOf([first, second])).toMatchObject([
    { name: "Crêpe dress", nameAr: "فستان", category: "Women" },
  ]);
});

test("a second price for one garment and service has a row of its own", () => {
  const shirt = (id, serviceId) => entry(id, "Shirt", serviceId);
  expect(rows(shirt("a", "wash"), shirt("b", "wash"), shirt("c", "iron"))).toEqual([["a", "c"], ["b"]]);
});

test("a new id reads as its garment and service, and steps aside for one that is taken", () => {
  const shirt = { name: "Silk Shirt", unit: "piece", serviceId: "clean-iron" };
  expect(newEntryId(shirt, new Set())).toBe("silk-shirt-clean-iron");
  expect(newEntryId(shirt, new Set(["silk-shirt-clean-iron"]))).toBe("silk-shirt-clean-iron-2");
});

test("two people who add different garments never make the same id", () => {
  const long = "Embroidered evening kandura with a";
  const names = ["قميص", "كندورة", "Suit 2+1", "Suit 2 1", `${long} tassel`, `${long} collar`];
  const ids = names.map((name) => newEntryId({ name, unit: "piece", serviceId: "clean-iron" }, new Set()));
  expect(new Set(ids).size).toBe(6);
});

test("any name makes a valid id", () => {
  const serviceId = fc.constantFrom("a", "clean-iron", "s".repeat(40));
  const named = fc.record({
    name: fc.string({ unit: "grapheme", maxLength: 60 }),
    unit: fc.constantFrom(...units),
    serviceId,
  });
  fc.assert(
    fc.property(named, (one) => v.is(Slug, newEntryId(one, new Set([newEntryId(one, new Set())])))),
    { seed: 17 },
  );
});
