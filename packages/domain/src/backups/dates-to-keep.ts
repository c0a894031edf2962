import { addDays, type IsoDate, weekdayOf } from "../time/dubai-time.ts";

const generations = [
  { count: 7, periodOf: (date: IsoDate): string => date },
  { count: 5, periodOf: (date: IsoDate): string => addDays(date, -weekdayOf(date)) },
  { count: 6, periodOf: (date: IsoDate): string => date.slice(0, 7) },
];

/**
 * Of the days that have a backup: the last seven, and the first of each of the last five weeks and six months.
 * Only periods that have one count, so a long closure or a wrong clock uses none up.
 */
export function datesToKeep(dates: IsoDate[]): Set<IsoDate> {
  const newestFirst = dates.toSorted().reverse();
  return new Set(
    generations.flatMap(({ count, periodOf }) =>
      [...new Map(newestFirst.map((date) => [periodOf(date), date])).values()].slice(0, count),
    ),
  );
}
