import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, listOf } from "../input/fields.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import { clockMinute } from "../time/clock.ts";
import { ClockTime } from "../time/clock-time.ts";
import {
  addDays,
  dubaiDate,
  dubaiInstant,
  dubaiMinute,
  type IsoDate,
  weekdayOf,
} from "../time/dubai-time.ts";
import type { Slot } from "./slot.ts";

const Hours = v.pipe(
  v.object({ opens: ClockTime, closes: ClockTime }),
  v.check(
    ({ opens, closes }) => opens < closes,
    () => m.hours_backward(),
  ),
);
export type Hours = v.InferOutput<typeof Hours>;

/** Wide enough for every slot of both booking flows. */
export const usualHours: Hours = { opens: "09:00", closes: "24:00" };

/** Other hours for a run of days, such as Ramadan. `to` is inclusive. */
const SpecialHours = v.pipe(
  v.object({ name: v.optional(line(60), ""), from: CalendarDate, to: CalendarDate, hours: Hours }),
  v.forward(
    v.check(
      ({ from, to }) => from <= to,
      () => m.date_range_backward(),
    ),
    ["to"],
  ),
);

export const OpeningHours = v.object({
  /** Monday first; null is closed. */
  openingHours: v.pipe(v.array(v.nullable(Hours)), v.length(7)),
  closedDates: listOf(CalendarDate, 400),
  specialHours: listOf(SpecialHours, 20),
});
export type OpeningHours = v.InferOutput<typeof OpeningHours>;

/** Special hours change the times of a working day; they never open a closed one. */
export function hoursOn(calendar: OpeningHours, date: IsoDate): Hours | null {
  const usual = calendar.openingHours[weekdayOf(date)];
  if (!usual || calendar.closedDates.includes(date)) return null;
  return calendar.specialHours.find(({ from, to }) => from <= date && date <= to)?.hours ?? usual;
}

export function isOpenFor(calendar: OpeningHours, slot: Slot): boolean {
  const hours = hoursOn(calendar, slot.date);
  return (
    hours !== null &&
    clockMinute(hours.opens) <= slot.startMinute &&
    slot.endMinute <= clockMinute(hours.closes)
  );
}

/** The first time, from `instant` on, with a whole hour before closing. `instant` if the year has none. */
export function firstOpenHour(calendar: OpeningHours, instant: Date): Date {
  for (let days = 0; days < 365; days++) {
    const date = addDays(dubaiDate(instant), days);
    const hours = hoursOn(calendar, date);
    if (!hours) continue;
    const minute = Math.max(clockMinute(hours.opens), days === 0 ? dubaiMinute(instant) : 0);
    if (minute + 60 <= clockMinute(hours.closes)) return dubaiInstant(date, minute);
  }
  return instant;
}
