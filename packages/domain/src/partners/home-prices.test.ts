import { expect, test } from "vitest";
import { defaultServices } from "../catalogue/default-services.ts";
import { homePrices } from "./home-prices.ts";

const entry = (name, serviceId, priceFils, category = "") => ({
  ...{ id: `${name}-${serviceId}`, name, nameAr: "", serviceId, priceFils },
  ...{ category, categoryAr: "", unit: "piece" },
});

const priceList = [
  entry("Cushion", "clean-iron", 2000),
  entry("Shirt", "ironing-only", 700, "Clothes"),
  entry("Shirt", "clean-iron", 1000),
  entry("Coat", "clean-iron", 12000, "Clothes"),
];

const figuresOf = ({ tables }) =>
  tables.map(({ category, services, rows }) => [
    [category, ...services],
    ...rows.map(({ name, prices }) => [name, ...prices.map((price) => price.replace(/\D/g, ""))]),
  ]);

test("garments run down and their services across, with those of no category last", () => {
  expect(figuresOf(homePrices({ services: defaultServices, priceList }))).toEqual([
    [
      ["Clothes", "Clean & Iron", "Ironing only"],
      ["Shirt", "10", "7"],
      ["Coat", "120", ""],
    ],
    [
      ["", "Clean & Iron"],
      ["Cushion", "20"],
    ],
  ]);
});

test("a hidden service's prices are neither listed nor in the range", () => {
  const services = defaultServices.map((service) => ({ ...service, hidden: service.id !== "ironing-only" }));

  const prices = homePrices({ services, priceList });

  expect(figuresOf(prices)).toEqual([
    [
      ["Clothes", "Ironing only"],
      ["Shirt", "7"],
    ],
  ]);
  expect(prices.range).toMatch(/^AED.7$/);
  expect(homePrices({ services: [], priceList: [] })).toEqual({ tables: [], categoryCount: 0, range: "" });
});
