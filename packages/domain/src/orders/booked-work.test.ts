import { expect, test } from "vitest";
import { defaultPriceList } from "../billing/default-billing.ts";
import { anOrder, services } from "../testing/orders.ts";
import { isSameWork } from "./duplicates.ts";

const counted = (items, priceList = defaultPriceList) =>
  anOrder({ selectedServices: services("clean-iron"), items }, { priceList });
const shirts = (quantity) => ({ id: "item:shirt", quantity });

test("a second booking with another count is other work", () => {
  expect(isSameWork(counted([shirts(3)]), counted([shirts(3)]))).toBe(true);
  expect(isSameWork(counted([shirts(3)]), counted([shirts(4)]))).toBe(false);
});

test("a garment under a service that does not exist is counted, and brings in no service", () => {
  const order = counted([shirts(2)], [{ ...defaultPriceList[0], serviceId: "dry-cleaning" }]);

  expect(order.lines.map(({ id, amountFils }) => `${id} ${amountFils}`)).toEqual([
    "item:shirt 2000",
    "clean-iron 400",
  ]);
  expect(order.services.map(({ id }) => id)).toEqual(["clean-iron"]);
  expect(order.flags).toEqual([]);
});
