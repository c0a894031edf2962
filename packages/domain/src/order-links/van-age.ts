import { m } from "@hamper/messages";
import { minuteMs } from "../time/dubai-time.ts";

const freshForMs = 5 * minuteMs;

/** An older position is withheld by the server, and taken down by a page that has lost its signal. */
export function isVanFresh(ageMs: number): boolean {
  return ageMs <= freshForMs;
}

export function describeVanAge(ageMs: number): string {
  const count = Math.floor(ageMs / minuteMs);
  return count < 1 ? m.link_van_just_now() : m.link_van_minutes_ago({ count });
}
