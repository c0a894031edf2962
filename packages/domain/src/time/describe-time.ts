import { m } from "@hamper/messages";
import { getLocale, type Locale } from "@hamper/messages/runtime";
import { clockMinute, clockText } from "./clock.ts";
import { daysBetween, dubaiDate, dubaiMinute, type IsoDate } from "./dubai-time.ts";

/** Making a format costs far more than using one. */
const dateFormats: Partial<Record<Locale, Intl.DateTimeFormat>> = {};

/** "Tue 12 Jan". */
export function describeDate(date: IsoDate, { locale = getLocale() }: { locale?: Locale } = {}): string {
  dateFormats[locale] ??= new Intl.DateTimeFormat(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
    numberingSystem: "latn",
  });
  const parts = dateFormats[locale].formatToParts(new Date(date));
  return ["weekday", "day", "month"].map((type) => parts.find((part) => part.type === type)?.value).join(" ");
}

/** "Mon night (early Tue 12 Jan)". It names both days, since either alone would mislead someone. */
export function describeNight(date: IsoDate, evening: IsoDate, language: { locale?: Locale } = {}): string {
  const [weekday = ""] = describeDate(evening, language).split(" ");
  return m.hours_night_of({ weekday, date: describeDate(date, language) }, language);
}

/** "Today", "Tomorrow" or "Tue 12 Jan", with the year once it is more than half a year away. With an `evening`, that night. */
export function describeDay(date: IsoDate, now: Date, evening?: IsoDate | null): string {
  const days = daysBetween(dubaiDate(now), date);
  if (evening && days === 0) return m.hours_early_today();
  if (evening)
    return days === 1 ? m.hours_tonight({ date: describeDate(date) }) : describeNight(date, evening);
  if (days === 0) return m.today();
  if (days === 1) return m.tomorrow();
  return Math.abs(days) > 182 ? `${describeDate(date)} ${date.slice(0, 4)}` : describeDate(date);
}

/** "10:00–11:00", from the canonical "10:00-11:00". */
export function describeWindow(time: string): string {
  if (time === anyTime) return m.switch_any_time();
  const window = time.replace("-", "–");
  // Isolated, it reads the same way after Arabic words as it does alone.
  return getLocale() === "ar" ? `\u2066${window}\u2069` : window;
}

/** "9:00 AM - 7:00 PM", as the seven-step flow labels delivery slots. */
export function describeWindowIn12Hours(time: string): string {
  const clock = new Intl.DateTimeFormat(getLocale(), {
    timeStyle: "short",
    timeZone: "UTC",
    numberingSystem: "latn",
  });
  return time
    .split("-")
    .map((end) => clock.format(clockMinute(end) * 60_000).replace(/\s/g, " "))
    .join(" - ");
}

/** "Today 10:00–11:00". */
export function describeSlot(date: IsoDate, time: string, now: Date, evening?: IsoDate | null): string {
  if (time === anyTime) return describeDay(date, now);
  return `${describeDay(date, now, evening)} ${describeWindow(time)}`;
}

/** "Today 10:42", in Dubai whatever the device's zone. */
export function describeInstant(instant: Date, now: Date): string {
  return `${describeDay(dubaiDate(instant), now)} ${clockText(dubaiMinute(instant))}`;
}

/** "Tue 12 Jan 2027 09:30", for a moment that must not be mistaken. */
export function describeMoment(instant: Date): string {
  const date = dubaiDate(instant);
  return `${describeDate(date)} ${date.slice(0, 4)} ${clockText(dubaiMinute(instant))}`;
}

/** The window of an order that was promised for a day, and for no hour of it. */
export const anyTime = "00:00-24:00";
