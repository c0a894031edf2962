import * as v from "valibot";
import { expect, test } from "vitest";
import { defaultPriceList } from "../billing/default-billing.ts";
import { PriceList } from "../billing/price-list.ts";
import { defaultServices } from "../catalogue/default-services.ts";
import { addStarterList } from "./add-starter-list.ts";
import { entriesOf } from "./entries-of.ts";
import { rowsOf } from "./price-row.ts";

const serviceIds = defaultServices.map(({ id }) => id);
const start = (list, ids = serviceIds) => addStarterList(rowsOf(list), ids, () => crypto.randomUUID());

test("it makes a valid list of 61 garments in both languages, and then has nothing to add", () => {
  const { rows } = start(defaultPriceList);
  const list = v.parse(PriceList, entriesOf(rows, defaultPriceList));

  expect(rows).toHaveLength(61);
  expect(list.filter(({ nameAr, category, categoryAr }) => !nameAr || !category || !categoryAr)).toEqual([]);
  expect(start(list)).toMatchObject({ garments: 0, prices: 0 });
});

test("it leaves the laundry's own prices, names, categories and units alone", () => {
  const own = [
    { ...defaultPriceList[0], name: "T shirt", nameAr: "فانيلة", category: "Tops", priceFils: 333 },
    { ...defaultPriceList[1], name: "Carpet", priceFils: 9000 },
  ];

  const list = entriesOf(start(own).rows, own);

  expect(list.filter(({ name }) => /^t.shirt|carpet/i.test(name))).toMatchObject([
    own[0],
    { name: "T shirt", serviceId: "ironing-only", priceFils: 500 },
    { name: "Carpet", unit: "piece", priceFils: 9000 },
  ]);
});

test("it adds nothing under a service that the laundry has deleted", () => {
  expect(start([], ["sneakers-cleaning"]).rows.map(({ name }) => name)).toEqual([
    "Sneakers",
    "Leather shoes",
    "Sandals",
    "Boots",
  ]);
});
