import { plainDigits } from "../input/digits.ts";
import { addDays, daysBetween, type IsoDate, isRealDate, weekdayOf } from "../time/dubai-time.ts";

const weekdays = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const months = "january february march april may june july august september october november december".split(
  " ",
);

/**
 * Reads "2027-01-12" or what the wizards display: "Today", "Tomorrow", "Tue 12 Jan", and "+2 days"
 * counted from `countedFrom`. Anything ambiguous or impossible is null.
 */
export function readDate(typed: string, today: IsoDate, countedFrom: IsoDate = today): IsoDate | null {
  const text = plainDigits(typed)
    .toLowerCase()
    .replace(/[,\s]+/g, " ")
    .replace(/(?<=\d)(st|nd|rd|th)\b/, "")
    .trim();
  if (text === "today") return today;
  if (text === "tomorrow") return addDays(today, 1);
  const days = /^\+ ?(\d{1,3}) ?days?$/.exec(text)?.[1];
  if (days) return addDays(countedFrom, Number(days));
  return isRealDate(text) ? text : readWrittenDate(text, today);
}

function readWrittenDate(text: string, today: IsoDate): IsoDate | null {
  const match =
    /^(?:(?<weekday>[a-z]{3,}) )?(?<day>\d{1,2}) (?<month>[a-z]{3,})(?: (?<year>\d{4}))?$/.exec(text) ??
    /^(?:(?<weekday>[a-z]{3,}) )?(?<month>[a-z]{3,}) (?<day>\d{1,2})(?: (?<year>\d{4}))?$/.exec(text);
  if (!match?.groups) return null;
  const { weekday, day = "", month = "", year } = match.groups;
  const monthNumber = String(months.findIndex((name) => name.startsWith(month)) + 1);
  const thisYear = Number(today.slice(0, 4));

  // Without a year, take the nearest: "24 Dec" on the 25th is yesterday, not next year.
  const date = (year ? [year] : [thisYear - 1, thisYear, thisYear + 1])
    .map((candidate) => `${candidate}-${monthNumber.padStart(2, "0")}-${day.padStart(2, "0")}`)
    .find((candidate) => isRealDate(candidate) && (year || Math.abs(daysBetween(today, candidate)) <= 183));
  if (!date) return null;
  return !weekday || weekdays[weekdayOf(date)]?.startsWith(weekday) ? date : null;
}
