import { addDays, type IsoDate } from "../time/dubai-time.ts";

/** The Ramadan that is under way or comes next, by the Umm al-Qura calendar. The moon may move it by a day. */
export function comingRamadan(today: IsoDate): { from: IsoDate; to: IsoDate } {
  const hijriMonth = new Intl.DateTimeFormat("en-u-ca-islamic-umalqura", {
    month: "numeric",
    timeZone: "UTC",
  });
  const isRamadan = (date: IsoDate): boolean => hijriMonth.format(new Date(date)) === "9";
  let from = today;
  while (!isRamadan(from)) from = addDays(from, 1);
  while (isRamadan(addDays(from, -1))) from = addDays(from, -1);
  const thirtieth = addDays(from, 29);
  return { from, to: isRamadan(thirtieth) ? thirtieth : addDays(from, 28) };
}
