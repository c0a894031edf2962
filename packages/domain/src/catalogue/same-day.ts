import * as v from "valibot";
import { wholeNumber } from "../input/fields.ts";

/** Same-day service: the hours from the end of the pickup slot to the start of the delivery's, and what it adds. */
export const SameDay = v.object({ hours: wholeNumber(1, 18), percent: wholeNumber(0, 200) });
export type SameDay = v.InferOutput<typeof SameDay>;
