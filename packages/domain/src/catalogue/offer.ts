import { m } from "@hamper/messages";
import * as v from "valibot";
import { formatPrice } from "../money/fils.ts";
import type { Flow } from "./flow.ts";
import { type Service, serviceIcons, WeightRate } from "./service.ts";

/** A service as one booking flow sells it. */
export const Offer = v.object({
  id: v.string(),
  name: v.string(),
  description: v.string(),
  icon: v.picklist(serviceIcons),
  tags: v.array(v.string()),
  extraTag: v.string(),
  note: v.string(),
  priceInfo: v.string(),
  priceFils: v.number(),
  byWeight: v.nullable(WeightRate),
  turnaroundDays: v.number(),
});
export type Offer = v.InferOutput<typeof Offer>;

/** In Arabic, a service keeps whichever of its English words the partner has not translated. */
export function offersOf(catalogue: Service[], flow: Flow, language = "en"): Offer[] {
  return catalogue
    .filter((service) => !service.hidden)
    .map(({ hidden: _, terms, tags, nameAr, descriptionAr, ...service }) => {
      const { priceFils, turnaroundDays } = terms[flow];
      return {
        ...service,
        name: (language === "ar" && nameAr) || service.name,
        description: (language === "ar" && descriptionAr) || service.description,
        tags: turnaroundDays > 1 ? [...tags, m.turnaround_tag({ days: turnaroundDays })] : tags,
        priceInfo: describePrice({ priceFils, byWeight: service.byWeight }),
        priceFils,
        turnaroundDays,
      };
    });
}

export function describePrice({ priceFils, byWeight }: Pick<Offer, "priceFils" | "byWeight">): string {
  const price = formatPrice(priceFils);
  if (!byWeight) return m.price_per_item({ price });
  return m.price_by_weight({ price, kg: byWeight.includedKg, perKg: formatPrice(byWeight.perKgFils) });
}
