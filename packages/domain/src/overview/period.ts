import { m } from "@hamper/messages";
import * as v from "valibot";
import { Refusal } from "../refusal.ts";
import { addDays, daysBetween, type IsoDate } from "../time/dubai-time.ts";
import { Period } from "../time/period.ts";

const maxPeriodDays = 366;

export const PeriodQuery = v.partial(Period);
export type PeriodQuery = v.InferOutput<typeof PeriodQuery>;

/** With no To the period ends today, and with no From it starts on the first of its last month. */
export function readPeriod(query: PeriodQuery, today: IsoDate): Period {
  const to = query.to ?? (query.from && query.from > today ? query.from : today);
  const from = query.from ?? `${to.slice(0, 8)}01`;
  if (to < from) throw new Refusal("invalid", m.date_range_backward(), "to");
  if (lengthOf({ from, to }) > maxPeriodDays) {
    throw new Refusal("invalid", m.overview_period_too_long({ limit: maxPeriodDays }), "to");
  }
  return { from, to };
}

/** As many days, ending the day before. */
export function periodBefore(period: Period): Period {
  return { from: addDays(period.from, -lengthOf(period)), to: addDays(period.from, -1) };
}

export function daysOf(period: Period): IsoDate[] {
  return Array.from({ length: lengthOf(period) }, (_, index) => addDays(period.from, index));
}

/** The fewest periods that cover just these days, which are in order. */
export function periodsCovering(days: IsoDate[]): Period[] {
  const periods: Period[] = [];
  for (const day of days) {
    const last = periods.at(-1);
    if (last && addDays(last.to, 1) === day) last.to = day;
    else periods.push({ from: day, to: day });
  }
  return periods;
}

function lengthOf({ from, to }: Period): number {
  return daysBetween(from, to) + 1;
}
