import * as v from "valibot";
import { completeEntries, PriceList, type PriceListItem, SentPriceList } from "../billing/price-list.ts";
import { mergeChanges, type WithWas } from "../merging/changes.ts";
import { Settings, SettingsPatch } from "./settings.ts";

/** The settings as the API has them: with the price list, which is stored apart, unless the query omits it. */
export const WholeSettings = v.object({ ...Settings.entries, priceList: v.optional(PriceList) });
export type WholeSettings = v.InferOutput<typeof WholeSettings>;

export const WholeSettingsQuery = v.object({ omit: v.optional(v.picklist(["priceList"])) });
export type WholeSettingsQuery = v.InferOutput<typeof WholeSettingsQuery>;

export const WholeSettingsPatch = v.strictObject({
  ...SettingsPatch.entries,
  priceList: v.optional(SentPriceList),
});
export type WholeSettingsPatch = v.InferOutput<typeof WholeSettingsPatch>;

/** The list that a patch leaves. With `was`, it keeps what others have saved since, entry by entry. */
export function mergePriceList(
  saved: PriceListItem[],
  { priceList, was }: WithWas<{ priceList: SentPriceList }>,
): PriceListItem[] {
  const read = v.safeParse(SentPriceList, was?.priceList);
  return mergeChanges(
    v.object({ priceList: PriceList }),
    { priceList: saved },
    {
      priceList: completeEntries(priceList, saved),
      was: read.success ? { priceList: completeEntries(read.output, saved) } : was,
    },
  ).priceList;
}
