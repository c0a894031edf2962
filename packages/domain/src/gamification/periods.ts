import { addDays, dubaiInstant, type IsoDate, weekdayOf } from "../time/dubai-time.ts";

export const spans = ["day", "week", "month"] as const;
export type Span = (typeof spans)[number];

/** A day, a week from Monday or a calendar month in Dubai, named by its first day: "week 2027-01-11". */
export type Period = `${Span} ${IsoDate}`;

export function periodOf(span: Span, date: IsoDate): Period {
  const start = { day: date, week: addDays(date, -weekdayOf(date)), month: `${date.slice(0, 8)}01` }[span];
  return `${span} ${start}`;
}

export function spanOf(period: Period): Span {
  return partsOf(period)[0];
}

/** The first instant that is no longer in the period. */
export function endOf(period: Period): Date {
  const [span, start] = partsOf(period);
  const next = periodOf(span, addDays(start, { day: 1, week: 7, month: 31 }[span]));
  return dubaiInstant(partsOf(next)[1]);
}

/** This period and those before it, newest first. */
export function periodsUpTo(period: Period, count: number): Period[] {
  const [span, start] = partsOf(period);
  return count > 1 ? [period, ...periodsUpTo(periodOf(span, addDays(start, -1)), count - 1)] : [period];
}

function partsOf(period: Period): [Span, IsoDate] {
  return period.split(" ") as [Span, IsoDate];
}
