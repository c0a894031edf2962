import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, listOf } from "../input/fields.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import {
  addDays,
  dubaiDate,
  dubaiInstant,
  dubaiMinute,
  type IsoDate,
  weekdayOf,
} from "../time/dubai-time.ts";
import { Hours } from "./hours.ts";
import { asNight, liesWithin, nightMinutes, openSpans } from "./open-spans.ts";
import { type Slot, type Window, workingDay } from "./slot.ts";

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

/** A working day's hours, its night included. Special hours change its times; they never open a closed one. */
export function hoursOn(calendar: OpeningHours, day: IsoDate): Hours | null {
  const usual = calendar.openingHours[weekdayOf(day)];
  if (!usual || calendar.closedDates.includes(day)) return null;
  return calendar.specialHours.find(({ from, to }) => from <= day && day <= to)?.hours ?? usual;
}

/** Whether the slot lies in its own day's hours or in the night before, clear of every break. */
export function isOpenFor(calendar: OpeningHours, slot: Slot): boolean {
  const fits = (day: IsoDate, window: Window): boolean =>
    spansOn(calendar, day).some((span) => liesWithin(window, span));
  return fits(slot.date, slot) || fits(addDays(slot.date, -1), asNight(slot));
}

/** The slot with its `evening`, if it starts before the previous day has closed, and ends within the hour. */
export function withEvening(calendar: OpeningHours, slot: Slot): Slot {
  const evening = addDays(slot.date, -1);
  const closes = nightMinutes(hoursOn(calendar, evening));
  return slot.startMinute < closes && slot.endMinute < closes + 60 ? { ...slot, evening } : slot;
}

/** "Today" for the laundry: until last night's hours have ended, that is still yesterday. */
export function workingDayAt(calendar: OpeningHours, instant: Date): IsoDate {
  const minute = dubaiMinute(instant);
  return workingDay(
    withEvening(calendar, { date: dubaiDate(instant), startMinute: minute, endMinute: minute }),
  );
}

/** When a working day takes over from the one before: at midnight, or once that one's night has ended. */
export function dayStart(calendar: OpeningHours, day: IsoDate): Date {
  return dubaiInstant(day, nightMinutes(hoursOn(calendar, addDays(day, -1))));
}

/** The first time, from `instant` on, with an hour or a whole span open. `instant` if the year has none. */
export function firstOpenHour(calendar: OpeningHours, instant: Date): Date {
  for (let days = -1; days < 365; days++) {
    const day = addDays(dubaiDate(instant), days);
    for (const { startMinute, endMinute } of spansOn(calendar, day)) {
      if (dubaiInstant(day, startMinute) >= instant) return dubaiInstant(day, startMinute);
      if (dubaiInstant(day, endMinute - 60) >= instant) return instant;
    }
  }
  return instant;
}

export function spansOn(calendar: OpeningHours, day: IsoDate): Window[] {
  const hours = hoursOn(calendar, day);
  return hours ? openSpans(hours) : [];
}
