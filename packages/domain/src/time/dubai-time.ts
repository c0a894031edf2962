export const dubaiZone = "Asia/Dubai";

// Dubai is UTC+4 all year, so business time is plain arithmetic.
const offsetMs = 4 * 3_600_000;
export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

/** A day on Dubai's calendar: "2027-01-12". */
export type IsoDate = string;

export function dubaiDate(instant: Date): IsoDate {
  return new Date(instant.getTime() + offsetMs).toISOString().slice(0, 10);
}

/** Minutes since midnight in Dubai. */
export function dubaiMinute(instant: Date): number {
  return Math.floor(((instant.getTime() + offsetMs) % dayMs) / minuteMs);
}

/** Minute 1440 is midnight at the end of the day. */
export function dubaiInstant(date: IsoDate, minute = 0): Date {
  return new Date(Date.parse(date) - offsetMs + minute * minuteMs);
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return dubaiDate(dubaiInstant(date, days * 24 * 60));
}

export function daysBetween(from: IsoDate, to: IsoDate): number {
  return (Date.parse(to) - Date.parse(from)) / dayMs;
}

/** 0 is Monday. */
export function weekdayOf(date: IsoDate): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function isRealDate(text: string): boolean {
  return (
    /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}
