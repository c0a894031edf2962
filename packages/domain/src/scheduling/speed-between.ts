import type { SameDay } from "../catalogue/same-day.ts";
import type { Speed } from "../catalogue/speed.ts";
import { type Dated, workingDaysBetween } from "./slot.ts";
import { type ExpressTerms, isExpress } from "./turnaround.ts";

export type SpeedTerms = ExpressTerms & { sameDay: SameDay | null };

/** The speed that a delivery is sold at. The days alone decide, so asking for too little time is never cheaper. */
export function speedBetween(terms: SpeedTerms, pickup: Dated, delivery: Dated): Speed {
  if (terms.sameDay && workingDaysBetween(pickup, delivery) <= 0) return "same_day";
  return isExpress(terms, pickup, delivery) ? "express" : "standard";
}
