import { m } from "@hamper/messages";
import * as v from "valibot";
import { Area, maxAreas } from "../areas/area.ts";
import { line, listOf, required, Slug, wholeNumber } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";

export const maxZones = 20;

/** The three rates that may differ from place to place. */
export const LocalRates = v.object({
  minimumOrderFils: Fils,
  deliveryFeeFils: Fils,
  /** Work of at least this much is delivered free. Null is never. */
  freeDeliveryAboveFils: v.nullable(Fils),
});
export type LocalRates = v.InferOutput<typeof LocalRates>;

/** A zone as the settings hold it. Each area says which zone it is in. */
export const Zone = v.object({
  id: Slug,
  name: required(line(60)),
  nameAr: v.nullish(line(60), ""),
  weekdays: v.pipe(
    listOf(wholeNumber(0, 6), 7),
    v.nonEmpty(() => m.zone_days_required()),
    v.description("The days on which the van comes. 0 is Monday."),
    v.transform((days) => [...new Set(days)].toSorted()),
  ),
  ...LocalRates.entries,
});
export type Zone = v.InferOutput<typeof Zone>;

export const ZoneWithAreas = v.object({ ...Zone.entries, areaIds: listOf(Area.entries.id, maxAreas) });
export type ZoneWithAreas = v.InferOutput<typeof ZoneWithAreas>;

/** What an order keeps of its zone, besides the rates. */
export const ZoneName = v.object({ id: v.string(), name: v.string(), nameAr: v.string() });
export type ZoneName = v.InferOutput<typeof ZoneName>;

export function zoneList<Input, Output extends { id: string; name: string }>(
  zone: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input[], Output[]> {
  return v.pipe(
    listOf(zone, maxZones),
    v.check(
      (zones) => new Set(zones.map(({ id }) => id)).size === zones.length,
      () => m.zone_id_repeated(),
    ),
    v.check(
      (zones) => new Set(zones.map(({ name }) => name.toLowerCase())).size === zones.length,
      () => m.zone_name_repeated(),
    ),
  );
}

export const Zoning = v.object({ zones: zoneList(ZoneWithAreas) });
export type Zoning = v.InferOutput<typeof Zoning>;
