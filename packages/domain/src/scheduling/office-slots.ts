import * as v from "valibot";
import { CalendarDate } from "../time/calendar-date.ts";
import type { IsoDate } from "../time/dubai-time.ts";
import type { Diary } from "./availability.ts";
import { emptiestHour, hasRoom } from "./capacity.ts";
import { type LegKind, legKinds } from "./leg-kind.ts";
import { isOpenFor } from "./opening-hours.ts";
import { type Slot, slotEnd, slotStart, type Window, windowText } from "./slot.ts";
import { earliestPickup } from "./turnaround.ts";

export const OfficeSlotQuery = v.object({ leg: v.picklist(legKinds), date: CalendarDate });
export type OfficeSlotQuery = v.InferOutput<typeof OfficeSlotQuery>;

const slotWarnings = ["closed", "too_soon", "full"] as const;
export type SlotWarning = (typeof slotWarnings)[number];

/** A slot with a warning is refused unless staff override it. */
export const OfficeSlot = v.object({ time: v.string(), warning: v.nullable(v.picklist(slotWarnings)) });
export type OfficeSlot = v.InferOutput<typeof OfficeSlot>;

const hourly = Array.from({ length: 24 }, (_, hour) => ({
  startMinute: hour * 60,
  endMinute: (hour + 1) * 60,
}));
const allDay: Window = { startMinute: 9 * 60, endMinute: 19 * 60 };

/** Closed hours before this are not worth offering, even with a warning. */
const dawnMinute = 7 * 60;

/** What the office can promise on one day: every hour still to come, and for a delivery the whole day. */
export function officeSlots(kind: LegKind, date: IsoDate, diary: Diary, now: Date): OfficeSlot[] {
  return (kind === "delivery" ? [allDay, ...hourly] : hourly)
    .map((window) => ({ date, ...window }))
    .filter((slot) => slotEnd(slot) > now && (slot.startMinute >= dawnMinute || isOpenFor(diary, slot)))
    .map((slot) => ({ time: windowText(slot), warning: warningFor(kind, slot, diary, now) }));
}

function warningFor(kind: LegKind, slot: Slot, diary: Diary, now: Date): SlotWarning | null {
  if (!isOpenFor(diary, slot)) return "closed";
  if (!hasRoom(emptiestHour(slot, diary.loads), diary.stopsPerHour)) return "full";
  return kind === "pickup" && slotStart(slot) < earliestPickup(now) ? "too_soon" : null;
}
