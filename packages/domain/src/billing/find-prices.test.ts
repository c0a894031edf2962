import { expect, test } from "vitest";
import { defaultSettings } from "../partners/settings.ts";
import { findPrices, indexPrices } from "./find-prices.ts";
import { publicPrices } from "./public-prices.ts";

const priceList = [
  ["scarf", "clean-iron", "Scarf", "وشاح"],
  ["cover", "clean-iron", "Car seat cover", ""],
  ["t-shirt", "clean-iron", "T-shirt", ""],
  ["shirt", "clean-iron", "Shirt", "قميص"],
  ["ironed", "ironing-only", "Shirt", "قميص"],
  ["carpet", "duvets-bulky", "Carpet", "سجادة"],
].map(([id, serviceId, name, nameAr]) => ({
  ...{ id, serviceId, name, nameAr },
  ...{ priceFils: 1000, unit: "piece", category: "", categoryAr: "" },
}));

test.each([
  ["car", "en", ["carpet", "cover", "scarf"]],
  ["shirts", "en", ["shirt", "ironed", "t-shirt"]],
  ["shirt ironing", "en", ["ironed"]],
  ["سجاده", "en", ["carpet"]],
  ["car", "ar", ["carpet", "cover", "scarf"]],
  ["piece", "en", []],
])("%s, typed on a page in %s, finds the closest name first", (typed, locale, ids) => {
  const index = indexPrices(publicPrices({ services: defaultSettings.services, priceList }, locale));

  expect(findPrices(index, typed).map(({ id }) => id)).toEqual(ids.map((id) => `item:${id}`));
});
