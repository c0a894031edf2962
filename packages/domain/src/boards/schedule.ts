import * as v from "valibot";
import { type HourLoad, hoursIn } from "../scheduling/capacity.ts";
import { hoursOn, type OpeningHours } from "../scheduling/opening-hours.ts";
import { clockMinute } from "../time/clock.ts";
import { addDays, type IsoDate } from "../time/dubai-time.ts";

export const scheduleDays = 7;

export const Schedule = v.object({
  stopsPerHour: v.nullable(v.number()),
  dates: v.array(v.string()),
  /** A row for each hour, with a cell for each date. */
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
  const hours = Array.from({ length: 24 }, (_, hour) => ({
    hour,
    cells: dates.map((date) => ({
      date,
      open: openHours(settings, date).includes(hour),
      stops: loads.find((load) => load.date === date && load.hour === hour)?.stops ?? 0,
    })),
  }));
  return {
    stopsPerHour: settings.stopsPerHour,
    dates,
    hours: hours.filter(({ cells }) => cells.some(({ open, stops }) => open || stops > 0)),
  };
}

function openHours(calendar: OpeningHours, date: IsoDate): number[] {
  const hours = hoursOn(calendar, date);
  return hours
    ? hoursIn({ startMinute: clockMinute(hours.opens), endMinute: clockMinute(hours.closes) })
    : [];
}
