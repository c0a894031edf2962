import * as v from "valibot";
import { CalendarDate } from "../time/calendar-date.ts";
import { addDays, dubaiDate, type IsoDate } from "../time/dubai-time.ts";
import type { Diary } from "./availability.ts";
import { emptiestHour, hasRoom } from "./capacity.ts";
import { daySlots, inOrder } from "./day-slots.ts";
import { type LegKind, legKinds } from "./leg-kind.ts";
import { isOpenFor, withEvening } from "./opening-hours.ts";
import { type Slot, slotEnd, slotOn, slotStart, type Window, workingDay, writtenSlot } from "./slot.ts";
import { earliestPickup } from "./turnaround.ts";

export const OfficeSlotQuery = v.object({ leg: v.picklist(legKinds), date: CalendarDate });
export type OfficeSlotQuery = v.InferOutput<typeof OfficeSlotQuery>;

const slotWarnings = ["closed", "too_soon", "full"] as const;
export type SlotWarning = (typeof slotWarnings)[number];

/** A slot with a warning is refused unless staff override it. */
export const OfficeSlot = v.object({
  time: v.string(),
  /** Only after midnight, as in availability. */
  date: v.optional(v.string()),
  evening: v.optional(v.string()),
  warning: v.nullable(v.picklist(slotWarnings)),
});
export type OfficeSlot = v.InferOutput<typeof OfficeSlot>;

const hourly = Array.from({ length: 48 }, (_, hour) => ({
  startMinute: hour * 60,
  endMinute: (hour + 1) * 60,
}));
const allDay: Window = { startMinute: 9 * 60, endMinute: 19 * 60 };

/** Closed hours before this are not worth offering, even with a warning. */
const dawnMinute = 7 * 60;

/**
 * What the office can promise on one working day: every hour still to come, the windows that customers of the
 * seven-step flow are offered, and for a delivery the whole day. Today's list begins with what is left of last night.
 */
export function officeSlots(kind: LegKind, day: IsoDate, diary: Diary, now: Date): OfficeSlot[] {
  const lastNight = day === dubaiDate(now) ? slotsOn(kind, addDays(day, -1), diary) : [];
  return [...lastNight, ...slotsOn(kind, day, diary)]
    .filter((slot) => slotEnd(slot) > now)
    .map((slot) => ({ ...writtenSlot(slot), warning: warningFor(kind, slot, diary, now) }));
}

function slotsOn(kind: LegKind, day: IsoDate, diary: Diary): Slot[] {
  const wholeDay = kind === "delivery" ? [slotOn(day, allDay)] : [];
  const hours = hourly
    .map((window) => withEvening(diary, { ...slotOn(day, window), evening: null }))
    .filter((slot) => workingDay(slot) === day)
    .filter((slot) => isOpenFor(diary, slot) || (!slot.evening && slot.startMinute >= dawnMinute));
  return inOrder([...wholeDay, ...daySlots("seven-step", kind, diary, day), ...hours]);
}

function warningFor(kind: LegKind, slot: Slot, diary: Diary, now: Date): SlotWarning | null {
  if (!isOpenFor(diary, slot)) return "closed";
  if (!hasRoom(emptiestHour(slot, diary.loads), diary.stopsPerHour)) return "full";
  return kind === "pickup" && slotStart(slot) < earliestPickup(now) ? "too_soon" : null;
}
