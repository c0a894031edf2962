import { expect, test } from "vitest";
import { defaultServices } from "./default-services.ts";
import { offersOf } from "./offer.ts";

test("the seven-step flow states each price and turnaround", () => {
  expect(
    offersOf(defaultServices, "seven-step").map(({ name, priceInfo, tags }) => [
      name,
      priceInfo,
      tags.at(-1),
    ]),
  ).toEqual([
    ["Wash & Fold", "From AED 65 up to 6kg, then AED 10.83/kg", "in a bag"],
    ["Clean & Iron", "From AED 4 per item", "on hangers"],
    ["Ironing only", "From AED 7 per item", "on hangers"],
    ["Duvets & Bulky Items", "From AED 18 per item", "3 day service"],
    ["Sneakers Cleaning", "From AED 89 per item", "6 day service"],
  ]);
});

test("sneakers are AED 69 and 5 days in the five-step flow", () => {
  expect(offersOf(defaultServices, "five-step").at(-1)).toMatchObject({ priceFils: 6900, turnaroundDays: 5 });
});

test("a hidden service is not offered", () => {
  const catalogue = defaultServices.map((service) => ({ ...service, hidden: service.id !== "clean-iron" }));
  expect(offersOf(catalogue, "seven-step").map(({ id }) => id)).toEqual(["clean-iron"]);
});
