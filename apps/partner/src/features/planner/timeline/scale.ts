import { promisedBy } from "@hamper/domain/planner/problem-of";
import type { ShownPlan } from "../shown-plan.ts";

const chipPixels = 26;
const pixelsPerMinute = { least: 1, most: 3.6 };

/** The stretch of the day that the timeline shows, in whole hours. */
export type Scale = { from: number; to: number; minWidth: number };

/** It is as wide as it must be for no two stops of a route to overlap. */
export function scaleOf({ plan: { day }, rows }: ShownPlan): Scale {
  const lanes = rows.map(({ route }) => route?.stops.map(({ minute }) => minute) ?? []);
  const minutes = [
    ...lanes.flat(),
    ...rows.flatMap(({ member }) => member.done.map(({ minute }) => minute)),
    ...day.stops
      .flatMap((stop) => [promisedBy(day, stop) - 60, promisedBy(day, stop)])
      .map((minute) => Math.max(minute, day.nowMinute)),
  ].filter((minute) => minute >= 0);
  const from = Math.max(0, Math.floor((Math.min(...minutes) - 15) / 60) * 60);
  const to = Math.max(from + 6 * 60, Math.ceil((Math.max(...minutes) + 15) / 60) * 60);
  const gaps = lanes.flatMap((lane) => lane.slice(1).map((minute, before) => minute - (lane[before] ?? 0)));
  const needed = chipPixels / Math.max(1, Math.min(chipPixels, ...gaps));
  return {
    from,
    to,
    minWidth: (to - from) * Math.min(pixelsPerMinute.most, Math.max(pixelsPerMinute.least, needed)),
  };
}

/** How far along the timeline a minute is, from 0 to 1. */
export function shareOf({ from, to }: Scale, minute: number): number {
  return Math.min(1, Math.max(0, (minute - from) / (to - from)));
}

export function at(scale: Scale, minute: number): { insetInlineStart: string } {
  return { insetInlineStart: `${100 * shareOf(scale, minute)}%` };
}

export function between(
  scale: Scale,
  start: number,
  end: number,
): { insetInlineStart: string; width: string } {
  return { ...at(scale, start), width: `${100 * (shareOf(scale, end) - shareOf(scale, start))}%` };
}

export function minuteUnder({ from, to }: Scale, track: HTMLElement, clientX: number): number {
  const { left, right, width } = track.getBoundingClientRect();
  return from + ((to - from) * (track.matches(":dir(rtl)") ? right - clientX : clientX - left)) / width;
}
