import { m } from "@hamper/messages";
import { baseLocale, type Locale } from "@hamper/messages/runtime";
import * as v from "valibot";
import { nameIn, wordsIn } from "../language/name-in.ts";
import { formatPrice } from "../money/fils.ts";
import type { Flow } from "./flow.ts";
import { type Service, serviceIcons, WeightRate } from "./service.ts";

/** A service as one booking flow sells it. */
export const Offer = v.object({
  id: v.string(),
  name: v.string(),
  nameAr: v.string(),
  description: v.string(),
  icon: v.picklist(serviceIcons),
  tags: v.array(v.string()),
  extraTag: v.string(),
  note: v.string(),
  priceInfo: v.string(),
  priceFils: v.number(),
  byWeight: v.nullable(WeightRate),
  turnaroundDays: v.number(),
  sameDay: v.boolean(),
});
export type Offer = v.InferOutput<typeof Offer>;

/** In Arabic, a service keeps whichever of its English words the partner has not translated. */
export function offersOf(catalogue: Service[], flow: Flow, locale: Locale = baseLocale): Offer[] {
  return catalogue
    .filter((service) => !service.hidden)
    .map((service) => {
      const { id, nameAr, icon, byWeight } = service;
      const { priceFils, turnaroundDays } = service.terms[flow];
      const tags = wordsIn(locale, service.tags, service.tagsAr);
      return {
        id,
        name: nameIn(service, locale),
        nameAr,
        description: wordsIn(locale, service.description, service.descriptionAr),
        icon,
        tags: turnaroundDays > 1 ? [...tags, m.turnaround_tag({ days: turnaroundDays })] : tags,
        extraTag: wordsIn(locale, service.extraTag, service.extraTagAr),
        note: wordsIn(locale, service.note, service.noteAr),
        byWeight,
        priceInfo: describePrice({ priceFils, byWeight }),
        priceFils,
        turnaroundDays,
        sameDay: allowsSameDay(service, flow),
      };
    });
}

export function allowsSameDay({ sameDay, terms }: Pick<Service, "sameDay" | "terms">, flow: Flow): boolean {
  return sameDay && terms[flow].turnaroundDays === 1;
}

function describePrice({ priceFils, byWeight }: Pick<Offer, "priceFils" | "byWeight">): string {
  const price = formatPrice(priceFils);
  if (!byWeight) return m.price_per_item({ price });
  return m.price_by_weight({ price, kg: byWeight.includedKg, perKg: formatPrice(byWeight.perKgFils) });
}
