import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, listOf, wholeNumber } from "../input/fields.ts";
import { spanOf } from "../scheduling/open-spans.ts";
import { dayMinutes, type Window } from "../scheduling/slot.ts";
import { clockText } from "../time/clock.ts";
import { ClockTime } from "../time/clock-time.ts";

const maxNightShiftHours = 18;

/** An end before the start is on the next day. */
export type ShiftHours = { starts: string; ends: string };

const hours = { starts: ClockTime, ends: ClockTime };

export const ShiftHours = v.pipe(v.object(hours), checkHours<ShiftHours>());

/** A technician's week. In `daysOff`, 0 is Monday. */
export type Shift = ShiftHours & { daysOff: number[]; vanBags: number };
export const Shift = v.pipe(
  v.object({ ...hours, daysOff: listOf(wholeNumber(0, 6), 7), vanBags: wholeNumber(1, 1000) }),
  checkHours<Shift>(),
);

/** A technician's shift on one day: "usual", "off", or hours such as "13:00-22:00". */
export const DayShift = v.pipe(
  line(20),
  v.rawCheck(({ dataset, addIssue }) => {
    const hours = dataset.typed && hoursOfDayShift(dataset.value);
    const [issue] = (hours && v.safeParse(ShiftHours, hours).issues) || [];
    if (issue) addIssue({ message: issue.message });
  }),
);
export type DayShift = v.InferOutput<typeof DayShift>;

/** In minutes of the working day, or null if they are off. */
export function spanOfDayShift(shift: DayShift, usual: Window | null): Window | null {
  const hours = hoursOfDayShift(shift);
  if (hours) return spanOfShift(hours);
  return shift === "usual" ? usual : null;
}

export function hoursOfDayShift(shift: DayShift): ShiftHours | null {
  const [starts = "", ends = ""] = shift.split(/-(.*)/);
  return shift === "usual" || shift === "off" ? null : { starts, ends };
}

export function dayShiftOf({ starts, ends }: ShiftHours): DayShift {
  return `${starts}-${ends}`;
}

/** Whether a shift has time left in a slot. An overdue stop can be driven at any time. */
export function coversSlot(shift: Window, slot: Window, nowMinute: number): boolean {
  if (slot.endMinute <= nowMinute) return nowMinute < shift.endMinute;
  return Math.max(shift.startMinute, slot.startMinute, nowMinute) < Math.min(shift.endMinute, slot.endMinute);
}

export function spanOfShift({ starts, ends }: ShiftHours): Window {
  return spanOf({ from: starts, to: ends }, starts);
}

export function hoursOfSpan({ startMinute, endMinute }: Window): ShiftHours {
  return {
    starts: clockText(startMinute),
    ends: clockText(endMinute > dayMinutes ? endMinute - dayMinutes : endMinute),
  };
}

function checkHours<Checked extends ShiftHours>(): v.RawCheckAction<Checked> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && faultOf(dataset.value);
    if (!message) return;
    const { value } = dataset;
    addIssue({
      message,
      path: [{ type: "object", origin: "value", input: value, key: "ends", value: value.ends }],
    });
  });
}

function faultOf(shift: ShiftHours): string | undefined {
  if (shift.starts === shift.ends || shift.starts === "24:00") return m.hours_shift_empty();
  // 09:00–05:00 was meant to end at 17:00, and would keep someone on the road all night.
  const { startMinute, endMinute } = spanOfShift(shift);
  const isMistyped = endMinute > dayMinutes && endMinute - startMinute > maxNightShiftHours * 60;
  return isMistyped ? m.hours_shift_too_long({ hours: maxNightShiftHours }) : undefined;
}
