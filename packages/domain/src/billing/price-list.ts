import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, maxNameLength, required, Slug } from "../input/fields.ts";
import { formatNumber } from "../language/format-number.ts";
import { Fils } from "../money/amount.ts";
import { units } from "../pricing/unit.ts";

export const maxPriceListItems = 2000;
export const maxCategoryLength = 60;

/** The price of one garment under one service. */
export const PriceListItem = v.object({
  id: Slug,
  serviceId: Slug,
  name: required(line(maxNameLength)),
  nameAr: v.optional(line(maxNameLength), ""),
  priceFils: Fils,
  category: line(maxCategoryLength),
  categoryAr: line(maxCategoryLength),
  unit: v.picklist(units),
});
export type PriceListItem = v.InferOutput<typeof PriceListItem>;

export const PriceList = priceListOf(PriceListItem);

/** As a request may have it. See `completeEntries`. */
export const SentPriceList = priceListOf(v.partial(PriceListItem, ["category", "categoryAr", "unit"]));
export type SentPriceList = v.InferOutput<typeof SentPriceList>;

/** An entry that leaves out its category or unit keeps the saved one, so a program that knows neither wipes none. */
export function completeEntries(sent: SentPriceList, saved: PriceListItem[]): PriceListItem[] {
  const savedById = new Map(saved.map((entry) => [entry.id, entry]));
  return sent.map((entry) => {
    const earlier = savedById.get(entry.id);
    const category = entry.category ?? earlier?.category ?? "";
    const categoryAr = entry.categoryAr ?? (category === earlier?.category ? earlier.categoryAr : "");
    return { ...entry, category, categoryAr, unit: entry.unit ?? earlier?.unit ?? "piece" };
  });
}

/** An entry's id as `itemise` and a booking take it. A service's id never holds a colon, so the two cannot be confused. */
export function rateIdOf({ id }: Pick<PriceListItem, "id">): string {
  return `item:${id}`;
}

function priceListOf<Input, Entry extends { id: string }>(
  entry: v.GenericSchema<Input, Entry>,
): v.GenericSchema<Input[], Entry[]> {
  return v.pipe(
    v.array(entry),
    v.maxLength(maxPriceListItems, ({ input }) =>
      m.price_list_full({ limit: formatNumber(maxPriceListItems), count: formatNumber(input.length) }),
    ),
    v.check(
      (entries) => new Set(entries.map(({ id }) => id)).size === entries.length,
      () => m.billing_item_repeated(),
    ),
  );
}
