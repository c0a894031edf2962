import { m } from "@hamper/messages";
import { isSame } from "../merging/same.ts";
import { Refusal } from "../refusal.ts";
import { describeDate } from "../time/describe-time.ts";
import { addDays } from "../time/dubai-time.ts";
import { weekdayName } from "../time/weekday-name.ts";
import type { Hours } from "./hours.ts";
import { nightMinutes, wholeSpan } from "./open-spans.ts";
import { hoursOn, type OpeningHours } from "./opening-hours.ts";

type Problem = { field: string; message: string };

/** Refuses days that contradict each other. Only what changes is judged, so what is stored never blocks another setting. */
export function checkCalendar(before: OpeningHours, after: OpeningHours): void {
  const rangesChanged = !isSame(before.specialHours, after.specialHours);
  const hoursChanged = rangesChanged || !isSame(before.openingHours, after.openingHours);
  const problem = (rangesChanged && sharedDate(after)) || (hoursChanged && longNight(after));
  if (problem) throw new Refusal("invalid", problem.message, problem.field);
}

/** Two special ranges on one date. Where that is stored already, the first of them counts. */
export function sharedDate({ specialHours }: OpeningHours): Problem | undefined {
  const nameOf = (index: number): string =>
    specialHours[index]?.name || m.settings_special_period({ number: index + 1 });
  for (const [index, range] of specialHours.entries()) {
    const other = specialHours.slice(0, index).find(({ from, to }) => from <= range.to && range.from <= to);
    if (!other) continue;
    const startsInside = range.from >= other.from;
    const date = describeDate(startsInside ? range.from : other.from);
    const names = { first: nameOf(specialHours.indexOf(other)), second: nameOf(index) };
    return { field: `specialHours.${index}.from`, message: m.hours_ranges_overlap({ ...names, date }) };
  }
  return undefined;
}

/** A night that runs into the next day's opening, in any week or at either end of a special range. */
export function longNight(calendar: OpeningHours): Problem | undefined {
  const { openingHours, specialHours } = calendar;
  const weekly = openingHours.map((hours, day) =>
    overrun(`openingHours.${day}`, weekdayName(day), hours, openingHours[(day + 1) % 7]),
  );
  // A closed date may be opened again.
  const open = { ...calendar, closedDates: [] };
  const edges = specialHours.flatMap(({ from, to }, index) =>
    [addDays(from, -1), to].map((day) =>
      overrun(
        `specialHours.${index}.hours`,
        describeDate(day),
        hoursOn(open, day),
        hoursOn(open, addDays(day, 1)),
      ),
    ),
  );
  return [...weekly, ...edges].find(Boolean);
}

function overrun(field: string, day: string, night: Hours | null, next?: Hours | null): Problem | undefined {
  if (!night || !next || nightMinutes(night) <= wholeSpan(next).startMinute) return undefined;
  return { field, message: m.hours_night_too_long({ day, closes: night.closes, opens: next.opens }) };
}
