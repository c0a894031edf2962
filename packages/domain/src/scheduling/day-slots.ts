import type { Flow } from "../catalogue/flow.ts";
import type { IsoDate } from "../time/dubai-time.ts";
import { usualHours } from "./hours.ts";
import type { LegKind } from "./leg-kind.ts";
import { asNight, liesWithin, openSpans, spanOf, wholeSpan } from "./open-spans.ts";
import { hoursOn, type OpeningHours } from "./opening-hours.ts";
import type { OwnWindows } from "./own-windows.ts";
import { dayMinutes, type Slot, slotOn, type Window, windowText } from "./slot.ts";

export type Timetable = OpeningHours & { ownWindows: OwnWindows };

/** Slots of one length, and the hours between which they lie on a day of the usual hours. */
type Run = { hours: number; from: number; to: number };

/** The usual deliveries end too early for the same day, whose slots run on until closing. */
type Purpose = LegKind | "same_day";

const threeHourly = [{ hours: 3, from: 9, to: 24 }];
const runs: Record<Flow, Record<Purpose, Run[]>> = {
  "seven-step": {
    pickup: [{ hours: 1, from: 9, to: 21 }],
    delivery: [
      { hours: 10, from: 9, to: 19 },
      { hours: 1, from: 10, to: 15 },
    ],
    same_day: [{ hours: 1, from: 9, to: 24 }],
  },
  "five-step": { pickup: threeHourly, delivery: threeHourly, same_day: threeHourly },
};

/** A shorter remnant is too tight to promise, unless the day has nothing else. */
const shortestMinutes = 30;

/** Every slot of a working day, with its night, earliest first. Only a closed day has none. */
export function daySlots(flow: Flow, kind: Purpose, timetable: Timetable, day: IsoDate): Slot[] {
  const hours = hoursOn(timetable, day);
  if (!hours) return [];
  const spans = openSpans(hours);
  const own = ownWindowsIn(spans, timetable.ownWindows[kind === "pickup" ? kind : "delivery"]);
  const windows = own.length > 0 ? own : flowWindows(runs[flow][kind], spans);
  return inOrder(windows.map((window) => slotOn(day, window)));
}

/** Those of the partner's windows that fit, by day or by night. */
export function ownWindowsIn(spans: Window[], windows: OwnWindows[LegKind]): Window[] {
  return windows
    .flatMap((window) => [spanOf(window), asNight(spanOf(window))])
    .filter((window) => spans.some((span) => liesWithin(window, span)));
}

/** Each once: earliest first, and of those the widest. */
export function inOrder(slots: Slot[]): Slot[] {
  const distinct = new Map(slots.map((slot) => [`${slot.date} ${windowText(slot)}`, slot]));
  return [...distinct.values()].toSorted(
    (a, b) => a.date.localeCompare(b.date) || a.startMinute - b.startMinute || b.endMinute - a.endMinute,
  );
}

function flowWindows(flowRuns: Run[], spans: Window[]): Window[] {
  const isUsual = spans.map(windowText).join() === windowText(wholeSpan(usualHours));
  const windows = flowRuns.flatMap(({ hours, from, to }) => {
    const toFill = isUsual ? [{ startMinute: from * 60, endMinute: to * 60 }] : spans.flatMap(cutAtMidnight);
    return toFill.flatMap((span) => fill(span, hours * 60));
  });
  const roomy = windows.filter(({ startMinute, endMinute }) => endMinute - startMinute >= shortestMinutes);
  return roomy.length > 0 ? roomy : windows;
}

function cutAtMidnight(span: Window): Window[] {
  if (span.endMinute <= dayMinutes || span.startMinute >= dayMinutes) return [span];
  return [
    { ...span, endMinute: dayMinutes },
    { ...span, startMinute: dayMinutes },
  ];
}

/** The last window takes what is left. */
function fill({ startMinute, endMinute }: Window, minutes: number): Window[] {
  return Array.from({ length: Math.ceil((endMinute - startMinute) / minutes) }, (_, index) => ({
    startMinute: startMinute + index * minutes,
    endMinute: Math.min(endMinute, startMinute + (index + 1) * minutes),
  }));
}
