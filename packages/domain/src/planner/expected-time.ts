import { m } from "@hamper/messages";
import { clockText } from "../time/clock.ts";
import { dubaiMinute, minuteMs } from "../time/dubai-time.ts";

const shownPastMinutes = 15;

/** "Expected around 10:25". A time that has well passed is no longer worth saying. */
export function describeExpected(expectedAt: string | null, now: Date): string | null {
  if (!expectedAt || now.getTime() - Date.parse(expectedAt) > shownPastMinutes * minuteMs) return null;
  return m.planner_expected({ time: clockText(Math.round(dubaiMinute(new Date(expectedAt)) / 5) * 5) });
}
