import { m } from "@hamper/messages";
import * as v from "valibot";
import { uaeBounds } from "../areas/location.ts";
import { Id, wholeNumber } from "../input/fields.ts";
import { changedFields, mergeChanges, type WithWas } from "../merging/changes.ts";
import { isRecord } from "../merging/same.ts";
import type { Hours } from "../scheduling/hours.ts";
import { nightMinutes, wholeSpan } from "../scheduling/open-spans.ts";
import { dayMinutes, type Window } from "../scheduling/slot.ts";
import { type IsoDate, weekdayOf } from "../time/dubai-time.ts";
import { Shift, spanOfShift } from "./shift.ts";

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

/**
 * In minutes of the working day, or null on a day off. The usual shift stretches to the laundry's hours: from an hour
 * before it opens, if that is sooner, and past midnight while it is open.
 */
export function weeklyShiftOn(
  settings: RouteSettings,
  technicianId: string,
  date: IsoDate,
  hours: Hours | null,
): Window | null {
  const shift = shiftOf(settings, technicianId);
  if (shift.daysOff.includes(weekdayOf(date))) return null;
  const span = spanOfShift(shift);
  if (settings.shifts[technicianId] || !hours) return span;
  const opens = wholeSpan(hours).startMinute;
  const isDefaultStart = shift.starts === defaultRouteSettings.usualShift.starts;
  return {
    startMinute: isDefaultStart && opens < span.startMinute ? Math.max(0, opens - 60) : span.startMinute,
    endMinute: span.endMinute === dayMinutes ? dayMinutes + nightMinutes(hours) : span.endMinute,
  };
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

function between(min: number, max: number, message: () => string): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.minValue(min, () => message()),
    v.maxValue(max, () => message()),
  );
}
