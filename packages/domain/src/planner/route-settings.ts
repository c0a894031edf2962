import { m } from "@hamper/messages";
import * as v from "valibot";
import { uaeBounds } from "../areas/location.ts";
import { Id, listOf, wholeNumber } from "../input/fields.ts";
import { changedFields, mergeChanges, type WithWas } from "../merging/changes.ts";
import { isRecord } from "../merging/same.ts";
import type { Hours } from "../scheduling/hours.ts";
import { nightMinutes, spanOf } from "../scheduling/open-spans.ts";
import { dayMinutes, type Window } from "../scheduling/slot.ts";
import { ClockTime } from "../time/clock-time.ts";
import { type IsoDate, weekdayOf } from "../time/dubai-time.ts";

const maxNightShiftHours = 18;

/** 09:00–05:00 was meant to end at 17:00, and would keep someone on the road all night. */
function isMistyped({ startMinute, endMinute }: Window): boolean {
  return endMinute > dayMinutes && endMinute - startMinute > maxNightShiftHours * 60;
}

export const Shift = v.pipe(
  v.object({
    starts: ClockTime,
    /** One before `starts` is the next day. */
    ends: ClockTime,
    /** 0 is Monday. */
    daysOff: listOf(wholeNumber(0, 6), 7),
    vanBags: wholeNumber(1, 1000),
  }),
  v.forward(
    v.check(
      ({ starts, ends }) => starts !== ends && starts !== "24:00",
      () => m.hours_shift_empty(),
    ),
    ["ends"],
  ),
  v.forward(
    v.check(
      ({ starts, ends }) => !isMistyped(spanOf({ from: starts, to: ends }, starts)),
      () => m.hours_shift_too_long({ hours: maxNightShiftHours }),
    ),
    ["ends"],
  ),
);
export type Shift = v.InferOutput<typeof Shift>;

export const RouteSettings = v.object({
  shop: v.nullable(
    v.object({
      lat: between(uaeBounds.south, uaeBounds.north, m.shifts_outside_uae),
      lng: between(uaeBounds.west, uaeBounds.east, m.shifts_outside_uae),
    }),
  ),
  minutesPerStop: wholeNumber(1, 60),
  speedKmh: wholeNumber(5, 120),
  detourFactor: between(1, 3, () => m.shifts_detour_range()),
  /** By technician. */
  shifts: v.record(Id, Shift),
  /** For a technician who has none of their own. */
  usualShift: Shift,
});
export type RouteSettings = v.InferOutput<typeof RouteSettings>;

export const RouteSettingsPatch = v.partial(RouteSettings);
export type RouteSettingsPatch = v.InferOutput<typeof RouteSettingsPatch>;

export const defaultRouteSettings: RouteSettings = {
  shop: null,
  minutesPerStop: 7,
  speedKmh: 35,
  detourFactor: 1.4,
  shifts: {},
  // Wide enough for every slot, until the owner says who works when.
  usualShift: { starts: "08:00", ends: "24:00", daysOff: [], vanBags: 60 },
};

export function shiftOf({ shifts, usualShift }: RouteSettings, technicianId: string): Shift {
  return shifts[technicianId] ?? usualShift;
}

/** In minutes of the working day. Whoever has the usual shift, until midnight, stays on while the laundry is open. */
export function shiftSpan(settings: RouteSettings, technicianId: string, hours: Hours | null): Window {
  const { starts, ends } = shiftOf(settings, technicianId);
  const span = spanOf({ from: starts, to: ends }, starts);
  const staysOn = !settings.shifts[technicianId] && span.endMinute === dayMinutes;
  return staysOn ? { ...span, endMinute: dayMinutes + nightMinutes(hours) } : span;
}

/** With the usual shift written out for those of these technicians who have none of their own. */
export function withShiftsOf(settings: RouteSettings, technicianIds: string[]): RouteSettings {
  const shifts = Object.fromEntries(technicianIds.map((id) => [id, shiftOf(settings, id)]));
  return { ...settings, shifts: { ...settings.shifts, ...shifts } };
}

/** A technician's first shift of their own is an edit of the usual one. The others go on following that. */
export function mergeRouteSettings(
  saved: RouteSettings,
  request: WithWas<RouteSettingsPatch>,
): RouteSettingsPatch {
  const was = isRecord(request.was?.shifts) ? request.was.shifts : {};
  const edited = Object.keys(changedFields(request.shifts ?? {}, was)).filter((id) => id in was);
  return mergeChanges(RouteSettingsPatch, withShiftsOf(saved, edited), request);
}

export function worksOn(settings: RouteSettings, technicianId: string, date: IsoDate): boolean {
  return !shiftOf(settings, technicianId).daysOff.includes(weekdayOf(date));
}

function between(min: number, max: number, message: () => string): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.minValue(min, () => message()),
    v.maxValue(max, () => message()),
  );
}
