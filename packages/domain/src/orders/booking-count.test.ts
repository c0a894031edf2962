import { expect, test } from "vitest";
import { countChanges, countedAt, countUnder, recounted } from "./booking-count.ts";

const listed = { nameAr: "", serviceId: "clean-iron", serviceName: "Clean & Iron", unit: "piece" };
const shirt = { ...listed, id: "item:shirt", name: "Shirt", priceFils: 1000 };
const carpet = { ...listed, id: "item:carpet", name: "Carpet", priceFils: 1200, unit: "m2" };
const count = [countedAt(shirt, 3), countedAt(carpet, 7.5)];

test("a count goes with its service", () => {
  expect(countUnder([{ id: "clean-iron" }], count)).toEqual(count);
  expect(countUnder([{ id: "wash-fold" }], count)).toEqual([]);
});

test("a new price is told, and a new name is not", () => {
  const now = recounted(count, [
    { ...shirt, name: "Formal shirt" },
    { ...carpet, priceFils: 1500 },
  ]);

  expect(now).toMatchObject([
    { name: "Formal shirt", quantity: 3, priceFils: 1000 },
    { name: "Carpet", quantity: 7.5, priceFils: 1500 },
  ]);
  expect(countChanges(count, now)).toEqual([
    "Carpet (Clean & Iron) is now AED 15 per m² (was AED 12 per m²).",
  ]);
});

test.each([
  ["has left the list", []],
  ["is now priced by the piece", [{ ...carpet, unit: "piece" }]],
  ["has moved to another service", [{ ...carpet, serviceId: "duvets-bulky" }]],
])("a garment that %s leaves the count, and the customer is told", (_, prices) => {
  const now = recounted(count, [shirt, ...prices]);

  expect(now).toEqual([count[0]]);
  expect(countChanges(count, now)).toEqual([
    "Carpet (Clean & Iron) has left your count, because the price list has changed.",
  ]);
});
