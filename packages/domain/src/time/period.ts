import * as v from "valibot";
import { CalendarDate } from "./calendar-date.ts";

/** Dubai days, both included. */
export const Period = v.object({ from: CalendarDate, to: CalendarDate });
export type Period = v.InferOutput<typeof Period>;
