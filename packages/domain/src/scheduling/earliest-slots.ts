import { percentAt, type Speed, type SpeedRates } from "../catalogue/speed.ts";
import type { DayChoice } from "./availability.ts";
import { type OpenSlot, openSlots, speedOn } from "./open-slots.ts";

export type EarliestSlot = { slot: OpenSlot; speed: Speed };

/**
 * What to offer in one tap, from working days: the first open slot. If that costs more, the first at the ordinary price
 * comes before it, so that the quickest way to book is never only the dearest.
 */
export function earliestSlots(days: DayChoice[], rates: SpeedRates): EarliestSlot[] {
  const open = days.flatMap((day) => openSlots([day]).map((slot) => ({ slot, speed: speedOn(day) })));
  const ordinary = open.find(({ speed }) => percentAt(speed, rates) === 0);
  return [...new Set([ordinary, open[0]])].filter((earliest) => earliest !== undefined);
}
