import { m } from "@hamper/messages";
import * as v from "valibot";
import { listOf } from "../input/fields.ts";
import { ClockTime } from "../time/clock-time.ts";
import { breakSpans, openSpans, spanOf, wholeSpan } from "./open-spans.ts";

export const maxBreaks = 4;

const Times = v.object({
  opens: ClockTime,
  closes: ClockTime,
  breaks: v.optional(listOf(v.object({ from: ClockTime, to: ClockTime }), maxBreaks)),
});
export type Hours = v.InferOutput<typeof Times>;

/** One working day. A `closes` before `opens` is the next day. */
export const Hours = v.pipe(
  Times,
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && problemWith(dataset.value);
    if (message) addIssue({ message });
  }),
);

/** Wide enough for every slot of both booking flows. */
export const usualHours: Hours = { opens: "09:00", closes: "24:00" };

function problemWith(hours: Hours): string | null {
  const { opens, closes, breaks = [] } = hours;
  if (opens === "24:00") return m.hours_opens_at_end();
  if (opens === closes && opens !== "00:00") return m.hours_same_times();
  for (const pause of breaks) {
    const span = spanOf(pause, opens);
    if (Math.max(span.startMinute, span.endMinute) > wholeSpan(hours).endMinute)
      return m.hours_break_outside({ ...pause, opens, closes });
    if (span.startMinute >= span.endMinute) return m.hours_break_backward(pause);
  }
  const spans = breakSpans(hours);
  if (spans.some((span, index) => span.startMinute < (spans[index - 1]?.endMinute ?? 0)))
    return m.hours_breaks_overlap();
  return openSpans(hours).length > 0 ? null : m.hours_all_break();
}
