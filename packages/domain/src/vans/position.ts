import { m } from "@hamper/messages";
import * as v from "valibot";
import { isInUae, Location } from "../areas/location.ts";
import { wholeNumber } from "../input/fields.ts";
import { dayMs, minuteMs } from "../time/dubai-time.ts";

export const positionKeptMs = dayMs;
export const maxAccuracyMetres = 100_000;
const maxFixAgeMs = 10 * minuteMs;

/** Where a phone is. It says how long ago that was and not when, because its clock may be wrong. */
export const Fix = v.pipe(
  v.object({
    ...Location.entries,
    accuracyMetres: wholeNumber(0, maxAccuracyMetres),
    ageMs: wholeNumber(0, maxFixAgeMs),
  }),
  v.check(
    (fix) => isInUae(fix),
    () => m.van_position_abroad(),
  ),
);
export type Fix = v.InferOutput<typeof Fix>;
