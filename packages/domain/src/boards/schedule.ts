import * as v from "valibot";
import { type HourLoad, hoursIn, loadAt } from "../scheduling/capacity.ts";
import { type OpeningHours, spansOn, withEvening } from "../scheduling/opening-hours.ts";
import { slotOn, workingDay } from "../scheduling/slot.ts";
import { addDays, type IsoDate } from "../time/dubai-time.ts";

export const scheduleDays = 7;

export const Schedule = v.object({
  stopsPerHour: v.nullable(v.number()),
  dates: v.array(v.string()),
  /** A row for each hour, with a cell for each working day. Hours run on past 23 into the night. */
  hours: v.array(
    v.object({
      hour: v.number(),
      cells: v.array(v.object({ date: v.string(), open: v.boolean(), stops: v.number() })),
    }),
  ),
});
export type Schedule = v.InferOutput<typeof Schedule>;

/** A week's load, over every hour that is open on some day or has a stop although it is closed. */
export function scheduleOf(
  settings: OpeningHours & { stopsPerHour: number | null },
  from: IsoDate,
  loads: HourLoad[],
): Schedule {
  const dates = Array.from({ length: scheduleDays }, (_, days) => addDays(from, days));
  const hours = Array.from({ length: 48 }, (_, hour) => ({
    hour,
    cells: dates.map((date) => ({
      date,
      open: spansOn(settings, date).flatMap(hoursIn).includes(hour),
      stops: stopsIn(settings, date, hour, loads),
    })),
  }));
  return {
    stopsPerHour: settings.stopsPerHour,
    dates,
    hours: hours.filter(({ cells }) => cells.some(({ open, stops }) => open || stops > 0)),
  };
}

/** An early hour is counted once: under the night before if that reaches it, and else under its own date. */
function stopsIn(calendar: OpeningHours, day: IsoDate, hour: number, loads: HourLoad[]): number {
  const slot = slotOn(day, { startMinute: hour * 60, endMinute: (hour + 1) * 60 });
  const belongs = workingDay(withEvening(calendar, { ...slot, evening: null })) === day;
  return belongs ? loadAt(slot.date, hour % 24, loads).stops : 0;
}
