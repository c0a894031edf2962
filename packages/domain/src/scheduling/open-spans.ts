import { clockMinute } from "../time/clock.ts";
import { dayMinutes, type Window } from "./slot.ts";

type Period = { from: string; to: string };
type Times = { opens: string; closes: string; breaks?: Period[] };

/** The stretches between opening, the breaks and closing. Minutes run on past 1440 into the night. */
export function openSpans(hours: Times): Window[] {
  const { startMinute, endMinute } = wholeSpan(hours);
  const breaks = breakSpans(hours);
  return [startMinute, ...breaks.map((pause) => pause.endMinute)]
    .map((start, index) => ({ startMinute: start, endMinute: breaks[index]?.startMinute ?? endMinute }))
    .filter((span) => span.startMinute < span.endMinute);
}

/** From opening to closing, breaks and all. */
export function wholeSpan({ opens, closes }: Times): Window {
  return spanOf({ from: opens, to: closes }, opens);
}

/** Earliest first. */
export function breakSpans({ opens, breaks = [] }: Times): Window[] {
  return breaks.map((pause) => spanOf(pause, opens)).toSorted((a, b) => a.startMinute - b.startMinute);
}

/** On a day that opens at `opens`, an earlier time is after midnight. */
export function spanOf({ from, to }: Period, opens = "00:00"): Window {
  return {
    startMinute: clockMinute(from) + (from < opens ? dayMinutes : 0),
    endMinute: clockMinute(to) + (to <= opens ? dayMinutes : 0),
  };
}

/** How many minutes past midnight these hours run. */
export function nightMinutes(hours: Times | null): number {
  return hours ? Math.max(0, wholeSpan(hours).endMinute - dayMinutes) : 0;
}

export function liesWithin(window: Window, span: Window): boolean {
  return span.startMinute <= window.startMinute && window.endMinute <= span.endMinute;
}

/** The same clock times, counted from the midnight before. */
export function asNight({ startMinute, endMinute }: Window): Window {
  return { startMinute: startMinute + dayMinutes, endMinute: endMinute + dayMinutes };
}
