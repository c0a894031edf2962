import { plainDigits } from "../input/digits.ts";
import type { Window } from "./slot.ts";

const midnight = 24 * 60;

/** Reads "09:00-10:00", "9:00 AM – 7:00 PM", "9-10am", or a bare start time as one hour. Otherwise null. */
export function readWindow(typed: string): Window | null {
  const text = plainDigits(typed)
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/([ap])\.m\.?/g, "$1m")
    .replaceAll(".", ":");
  const [from = "", to, ...rest] = text.split(/\p{Pd}|to/u);
  // "9-10" could be morning or evening.
  if (rest.length > 0 || !/:|[ap]m/.test(text)) return null;

  if (to === undefined) {
    const start = readClock(from);
    return start === null ? null : windowBetween(start, start + 60);
  }
  const end = readClock(to);
  if (end === null) return null;
  // Whoever writes "9-12am" may well mean noon.
  if (end === 0 && to.endsWith("am") && readClock(`${from}am`) !== null) return null;
  const endMinute = end === 0 ? midnight : end;
  const endMeridiem = /[ap]m$/.exec(to)?.[0] ?? "";
  return windowBetween(readClock(from + endMeridiem), endMinute) ?? windowBetween(readClock(from), endMinute);
}

function windowBetween(startMinute: number | null, endMinute: number): Window | null {
  return startMinute !== null && startMinute < endMinute && endMinute <= midnight
    ? { startMinute, endMinute }
    : null;
}

function readClock(text: string): number | null {
  const [, hours, minutes = "0", meridiem] = /^(\d{1,2})(?::([0-5]\d))?([ap]m)?$/.exec(text) ?? [];
  if (hours === undefined) return null;
  const hour = Number(hours);
  if (!meridiem) return hour * 60 + Number(minutes);
  if (hour < 1 || hour > 12) return null;
  return ((hour % 12) + (meridiem === "pm" ? 12 : 0)) * 60 + Number(minutes);
}
