import { m } from "@hamper/messages";
import * as v from "valibot";
import { listOf } from "../input/fields.ts";
import { ClockTime } from "../time/clock-time.ts";
import { spanOf } from "./open-spans.ts";

export const maxOwnWindows = 24;

const OwnWindow = v.pipe(
  v.object({ from: ClockTime, to: ClockTime }),
  v.check(
    (window) => window.from !== window.to && spanOf(window).startMinute < spanOf(window).endMinute,
    ({ input }) => m.hours_window_backward(input),
  ),
);

/** What both flows offer in place of their own slots. An empty list leaves those to follow the hours. */
export const OwnWindows = v.object({
  pickup: listOf(OwnWindow, maxOwnWindows),
  delivery: listOf(OwnWindow, maxOwnWindows),
});
export type OwnWindows = v.InferOutput<typeof OwnWindows>;
