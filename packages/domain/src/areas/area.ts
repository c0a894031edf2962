import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, listOf, required } from "../input/fields.ts";
import { areaLabel } from "./area-label.ts";
import { nameKey } from "./area-words.ts";
import { emirates } from "./emirates.ts";

/** Leaves room for the emirate in an address's `area`. */
const maxAreaNameLength = 80;
const maxAreas = 1000;

export const Area = v.object({
  id: required(line(100)),
  emirate: v.picklist(emirates),
  /** Another name may follow in brackets, and is understood by itself: "Jumeirah Lake Towers (JLT)". */
  name: v.pipe(
    line(maxAreaNameLength),
    v.regex(/[\p{L}\p{N}]/u, () => m.field_required()),
  ),
  nameAr: v.nullish(line(maxAreaNameLength), ""),
  // A box around the UAE, which catches swapped or mistyped coordinates.
  latitude: degrees(22.5, 26.5),
  longitude: degrees(51, 56.5),
  served: v.boolean(),
});
export type Area = v.InferOutput<typeof Area>;

/** A partner's whole list. */
export const Areas = v.pipe(
  listOf(Area, maxAreas),
  withoutRepeats(({ id }) => id, m.area_id_repeated),
  withoutRepeats(({ emirate, name }) => `${emirate} ${nameKey(name)}`, m.area_name_repeated),
);

function degrees(min: number, max: number): v.GenericSchema<number> {
  const message = (): string => m.area_outside_uae({ min, max });
  return v.pipe(v.number(), v.minValue(min, message), v.maxValue(max, message));
}

function withoutRepeats(
  keyOf: (area: Area) => string,
  message: (inputs: { area: string }) => string,
): v.RawCheckAction<Area[]> {
  return v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    const keys = dataset.value.map(keyOf);
    const repeated = dataset.value.find((area, index) => keys.indexOf(keyOf(area)) < index);
    if (repeated) addIssue({ message: message({ area: areaLabel(repeated) }) });
  });
}
