import { type IsoDate, isRealDate } from "../time/dubai-time.ts";
import { plainDigits } from "./digits.ts";

/** Day first: 8/2/2027, 08-02-27, 08022027, or 8/2 for the next such day. It takes 2027-02-08 too. Otherwise null. */
export function readTypedDate(typed: string, today: IsoDate): IsoDate | null {
  const text = plainDigits(typed).trim();
  if (isRealDate(text)) return text;
  const [, day = "", month = "", year] =
    /^(\d\d?)[-/. ](\d\d?)(?:[-/. ](\d{4}|\d\d))?$/.exec(text) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(text) ?? [];
  const dateIn = (inYear: string | number): string =>
    `${String(inYear).padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const thisYear = Number(today.slice(0, 4));
  const date = dateIn(year ?? (dateIn(thisYear) < today ? thisYear + 1 : thisYear));
  return isRealDate(date) ? date : null;
}

/** "08/02/2027". */
export function dayFirst(date: IsoDate): string {
  return date.split("-").toReversed().join("/");
}
