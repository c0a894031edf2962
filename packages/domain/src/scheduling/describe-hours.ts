import { clockText } from "../time/clock.ts";
import { describeWindow } from "../time/describe-time.ts";
import type { Hours } from "./hours.ts";
import { openSpans } from "./open-spans.ts";
import { dayMinutes } from "./slot.ts";

/** "09:00–16:00 · 20:00–02:00". */
export function describeHours(hours: Hours): string {
  return openSpans(hours)
    .map(({ startMinute, endMinute }) => {
      const end = endMinute > dayMinutes ? endMinute - dayMinutes : endMinute;
      return describeWindow(`${clockText(startMinute % dayMinutes)}-${clockText(end)}`);
    })
    .join(" · ");
}
