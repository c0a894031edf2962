import { expect, test } from "vitest";
import { estimateOf, plainTerms } from "./estimate.ts";
import { freeDeliveryNote } from "./free-delivery.ts";
import { priceBill } from "./price-bill.ts";

const rates = { minimumOrderFils: 5000, deliveryFeeFils: 1000, freeDeliveryAboveFils: 7500 };
const workOf = (priceFils) => ({ ...rates, services: [{ id: "wash", name: "Wash", priceFils }] });

test.each([
  [2000, 6000, "AED 55 more would make delivery free."],
  [7499, 8499, "AED 0.01 more would make delivery free."],
  [7500, 7500, "Free delivery, on orders of AED 75 or more."],
])("work of %i fils comes to %i", (workFils, totalFils, note) => {
  expect(estimateOf(workOf(workFils)).totalFils).toBe(totalFils);
  expect(freeDeliveryNote(priceBill({ ...plainTerms, ...workOf(workFils) }), 7500)).toBe(note);
});

test("a discount loses nobody free delivery, and neither a top-up nor a tip earns it", () => {
  expect(estimateOf({ ...workOf(7500), discount: { amountFils: 3000, reason: "" } }).totalFils).toBe(4500);
  expect(estimateOf({ ...workOf(7000), minimumOrderFils: 8000, tipPercent: 10 }).totalFils).toBe(9800);
});

test("an accepted quote is the work", () => {
  const quote = { amountFils: 9000, note: "", accepted: true };
  expect(estimateOf({ ...workOf(2000), quote }).totalFils).toBe(9000);
});

test.each([
  ["van", "van", 6000],
  ["counter", "van", 6000],
  ["van", "counter", 6000],
  ["counter", "counter", 2000],
])("in by %s and out by %s, AED 20 of work comes to %i fils", (inward, outward, totalFils) => {
  expect(
    estimateOf({ ...workOf(2000), pickup: { mode: inward }, delivery: { mode: outward } }).totalFils,
  ).toBe(totalFils);
});
