import type { Speed } from "../catalogue/speed.ts";
import type { DayChoice } from "./availability.ts";

export type OpenSlot = { date: string; time: string; evening?: string };

/** The slots that can be booked, in the order in which they are listed. */
export function openSlots(days: DayChoice[]): OpenSlot[] {
  return days.flatMap((day) =>
    day.slots
      .filter(({ available }) => available)
      .map(({ date = day.date, time, evening }) => ({ date, time, evening })),
  );
}

export function speedOn(day: DayChoice & { express?: boolean; sameDay?: boolean }): Speed {
  if (day.sameDay) return "same_day";
  return day.express ? "express" : "standard";
}
