import { plainDigits } from "../input/digits.ts";
import { readDate } from "../scheduling/read-date.ts";
import { addDays, type IsoDate, isRealDate } from "../time/dubai-time.ts";

export const dateOrders = ["day-first", "month-first"] as const;
export type DateOrder = (typeof dateOrders)[number];

/** What a cell means under each order. For most spellings the two are the same. */
export type DateReadings = Record<DateOrder, IsoDate | null>;

const arabicMonths = {
  jan: "يناير",
  feb: "فبراير",
  mar: "مارس",
  apr: "[أاإ]بريل",
  may: "مايو",
  jun: "يونيو",
  jul: "يوليو",
  aug: "[أا]غسطس",
  sep: "سبتمبر",
  oct: "[أا]كتوبر",
  nov: "نوفمبر",
  dec: "ديسمبر",
};

const timeAtEnd =
  /(?:^|[\s,]+(?:at )?|(?<=\d)t)(\d{1,2}:\d\d[\d:.]*|\d{1,2}(?= ?[ap]\.?m)) ?([ap]\.?m\.?|[صم])? ?(z|[+-]\d\d:?\d\d)?$/;

/** "12/01/2027 14:30" is a date and a time. Either may be blank. */
export function splitMoment(text: string): { date: string; time: string; offset?: string } {
  const plain = plainDigits(text.slice(0, 100)).toLowerCase().trim();
  const found = timeAtEnd.exec(plain);
  if (!found) return { date: plain, time: "" };
  return { date: plain.slice(0, found.index), time: found[1] + (found[2] ?? ""), offset: found[3] };
}

/** The readings of "03/04/2027", "3.4.27", "2027/4/3", "3-Apr-27", "3 أبريل 2027" and whatever `readDate` knows. */
export function dateReadings(text: string, today: IsoDate): DateReadings {
  const date = splitMoment(text).date.replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? (?=[\d/.-]+$)/, "");
  const [, first, second, year] = /^(\d{1,2}) ?[-/. ] ?(\d{1,2}) ?[-/. ] ?(\d{4}|\d\d)\.?$/.exec(date) ?? [];
  if (year) return { "day-first": dateOf(year, second, first), "month-first": dateOf(year, first, second) };
  const only = inFigures(date) ?? readDate(inEnglish(date), today);
  return { "day-first": only, "month-first": only };
}

/** Minutes since midnight of "14:30", "2:30 PM", "2pm" or "٢:٣٠ م". */
export function readTime(text: string): number | null {
  const { time } = splitMoment(text.replace(/^(?!0\.)(\d{1,2})\.(\d\d)(?=\s*[ap]\.?m\.?$|$)/i, "$1:$2"));
  const [, hours, minutes = 0, half] = /^(\d+)(?::([0-5]\d)(?::[\d.]+)?)?([apصم].*)?$/.exec(time) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 23)) return null;
  const hour = half ? (Number(hours) % 12) + (/^[pم]/.test(half) ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes);
}

function inFigures(date: string): IsoDate | null {
  const [, year, month, day] =
    /^(\d{4})[-/. ](\d{1,2})[-/. ](\d{1,2})$/.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date) ?? [];
  if (year) return dateOf(year, month, day);
  // A date in a cell that is formatted as a number: 2009 to 2064, in Excel's days.
  return /^[45]\d{4}$/.test(date) ? addDays("1899-12-30", Number(date)) : null;
}

function inEnglish(date: string): string {
  return Object.entries(arabicMonths)
    .reduce((text, [english, arabic]) => text.replace(new RegExp(arabic), english), date)
    .replace(/[-/.،]/g, " ")
    .trim()
    .replace(/^(\d{1,2} +[a-z]+,? +|[a-z]+ +\d{1,2},? +)(\d\d)$/, "$120$2");
}

function dateOf(year: string, month = "", day = ""): IsoDate | null {
  const date = `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isRealDate(date) ? date : null;
}
