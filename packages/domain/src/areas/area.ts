import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, required } from "../input/fields.ts";
import { emirates } from "./emirates.ts";
import { uaeBounds } from "./location.ts";

/** Leaves room for the emirate in an address's `area`. */
const maxAreaNameLength = 80;
export const maxAreas = 1000;

export const Area = v.object({
  id: required(line(100)),
  emirate: v.picklist(emirates),
  /** Another name may follow in brackets, and is understood by itself: "Jumeirah Lake Towers (JLT)". */
  name: v.pipe(
    line(maxAreaNameLength),
    v.regex(/[\p{L}\p{N}]/u, () => m.field_required()),
  ),
  nameAr: v.nullish(line(maxAreaNameLength), ""),
  latitude: degrees(uaeBounds.south, uaeBounds.north),
  longitude: degrees(uaeBounds.west, uaeBounds.east),
  served: v.boolean(),
  /** Left out for an area in no zone. */
  zoneId: v.optional(v.string()),
});
export type Area = v.InferOutput<typeof Area>;

export const AreaDetails = v.omit(Area, ["id", "served", "zoneId"]);
export type AreaDetails = v.InferOutput<typeof AreaDetails>;

/** Whether each area, by id, is served. Those left out stay as they are. */
export const AreaSwitches = v.record(v.string(), v.boolean());
export type AreaSwitches = v.InferOutput<typeof AreaSwitches>;

function degrees(min: number, max: number): v.GenericSchema<number> {
  const message = (): string => m.area_outside_uae({ min, max });
  return v.pipe(v.number(), v.minValue(min, message), v.maxValue(max, message));
}
