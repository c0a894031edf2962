import type { Locale } from "@hamper/messages/runtime";
import * as v from "valibot";
import { nameIn, wordsIn } from "../language/name-in.ts";
import { takesFraction, units } from "../pricing/unit.ts";
import { formatUnitPrice } from "../pricing/unit-labels.ts";
import { garmentsOf } from "./garments.ts";
import { type PriceListItem, rateIdOf } from "./price-list.ts";
import type { PriceLists } from "./rates.ts";

/** A price as anyone may read it. */
export const PublicPrice = v.object({
  id: v.string(),
  garment: v.string(),
  name: v.string(),
  nameAr: v.string(),
  category: v.string(),
  categoryAr: v.string(),
  serviceId: v.string(),
  serviceName: v.string(),
  unit: v.picklist(units),
  takesFraction: v.boolean(),
  priceFils: v.number(),
  priceInfo: v.string(),
});
export type PublicPrice = v.InferOutput<typeof PublicPrice>;

/** Garment by garment, in the list's order. */
export function publicPrices(lists: PriceLists, locale: Locale): PublicPrice[] {
  return garmentsOf(entriesOnOffer(lists)).flatMap(({ key, entries }) =>
    entries.map((entry) => {
      const { nameAr, category, categoryAr, serviceId, unit, priceFils } = entry;
      const service = lists.services.find(({ id }) => id === serviceId);
      return {
        id: rateIdOf(entry),
        garment: key,
        name: nameIn(entry, locale),
        nameAr,
        category: wordsIn(locale, category, categoryAr),
        categoryAr,
        serviceId,
        serviceName: service ? nameIn(service, locale) : "",
        unit,
        takesFraction: takesFraction(unit),
        priceFils,
        priceInfo: formatUnitPrice(priceFils, unit),
      };
    }),
  );
}

/** What a customer may see and count: all but the entries under a hidden service. */
export function entriesOnOffer({ services, priceList }: PriceLists): PriceListItem[] {
  const hidden = new Set(services.filter((service) => service.hidden).map(({ id }) => id));
  return priceList.filter(({ serviceId }) => !hidden.has(serviceId));
}
