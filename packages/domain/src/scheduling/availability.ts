import { m } from "@hamper/messages";
import * as v from "valibot";
import { Flow } from "../catalogue/flow.ts";
import type { SameDay } from "../catalogue/same-day.ts";
import { line } from "../input/fields.ts";
import { addDays, daysBetween, dubaiDate, type IsoDate } from "../time/dubai-time.ts";
import { emptiestHour, type HourLoad, hasRoom } from "./capacity.ts";
import { daySlots, type Timetable } from "./day-slots.ts";
import { withLaterDays } from "./later-days.ts";
import { leavesSameDayHours, tooSlowForSameDay } from "./same-day.ts";
import { type Slot, slotStart, workingDay, writtenSlot } from "./slot.ts";
import { earliestPickup, isExpress, leavesMinimumGap, minimumGapHours, slowestOf } from "./turnaround.ts";
import { whyNoVan, type ZoneDays } from "./zone-days.ts";

export const AvailabilityQuery = v.object({
  flow: Flow,
  /** Service ids, separated by commas. */
  services: v.optional(line(1000), ""),
  pickupDate: v.optional(line(40)),
  pickupTime: v.optional(line(40)),
  by: v.optional(v.picklist(["date", "evening"])),
});
export type AvailabilityQuery = v.InferOutput<typeof AvailabilityQuery>;

/** `reason` says, for a person, why a day or slot is not available. */
const Choice = { available: v.boolean(), reason: v.nullable(v.string()) };
const SlotChoice = v.object({
  time: v.string(),
  /** Only after midnight: the slot's own date, by which it is booked, and the working day that it belongs to. */
  date: v.optional(v.string()),
  evening: v.optional(v.string()),
  /** Only where such a delivery is listed under its own date, whose day may differ in these. */
  express: v.optional(v.boolean()),
  sameDay: v.optional(v.boolean()),
  ...Choice,
});
const DayChoice = v.object({ date: v.string(), slots: v.array(SlotChoice), ...Choice });
const DeliveryDayChoice = v.object({
  ...DayChoice.entries,
  daysAfterPickup: v.number(),
  express: v.boolean(),
  sameDay: v.boolean(),
});

export const Availability = v.object({
  now: v.string(),
  pickup: v.array(DayChoice),
  /** Empty until a pickup is named. */
  delivery: v.array(DeliveryDayChoice),
});
export type Availability = v.InferOutput<typeof Availability>;
export type DayChoice = v.InferOutput<typeof DayChoice>;
export type DeliveryDayChoice = v.InferOutput<typeof DeliveryDayChoice>;

export type Diary = Timetable & {
  stopsPerHour: number | null;
  expressPercent: number;
  sameDay: SameDay | null;
  loads: HourLoad[];
  zone?: ZoneDays;
};

const daysOffered: Record<Flow, number> = { "seven-step": 7, "five-step": 5 };

/** Working days from today, after last night if any of it can still be booked. */
export function pickupDays(flow: Flow, diary: Diary, now: Date): DayChoice[] {
  const today = dubaiDate(now);
  const dayOn = (day: IsoDate): DayChoice =>
    dayChoice(day, daySlots(flow, "pickup", diary, day), diary, now, () => null);
  const usual = Array.from({ length: daysOffered[flow] + 1 }, (_, index) =>
    dayOn(addDays(today, index - 1)),
  ).filter(({ date, slots }) => date >= today || slots.length > 0);
  return withLaterDays(usual, diary.zone, dayOn);
}

type Booked = { name: string; turnaroundDays: number; sameDay?: boolean };

/** Any same-day service, then five working days from the pickup's, or as many as leave the slowest service three to choose from. */
export function deliveryDays(
  flow: Flow,
  diary: Diary,
  now: Date,
  pickup: Slot,
  services: Booked[],
): DeliveryDayChoice[] {
  const { name = "", turnaroundDays = 1 } = slowestOf(services) ?? {};
  // Laundry that we already hold may have been collected long ago.
  const skipped = Math.max(0, daysBetween(workingDay(pickup), firstDeliveryDay(flow, diary, now)) - 1);
  const usual = Array.from({ length: Math.max(5, turnaroundDays - skipped + 2) }, (_, index) =>
    dayOn(addDays(workingDay(pickup), skipped + index + 1)),
  );
  return [...sameDayChoice(flow, diary, now, pickup, services), ...withLaterDays(usual, diary.zone, dayOn)];

  function dayOn(date: IsoDate): DeliveryDayChoice {
    const daysAfterPickup = daysBetween(workingDay(pickup), date);
    const tooSoon = (slot: Slot): string | null => {
      if (daysAfterPickup < turnaroundDays)
        return m.unavailable_turnaround({ service: name, days: turnaroundDays });
      return leavesMinimumGap(pickup, slot) ? null : m.unavailable_gap({ hours: minimumGapHours });
    };
    const day = dayChoice(date, daySlots(flow, "delivery", diary, date), diary, now, tooSoon);
    return {
      ...day,
      daysAfterPickup,
      express: isExpress({ flow, expressPercent: diary.expressPercent }, pickup, { date }),
      sameDay: false,
    };
  }
}

/** The pickup's own day, until it has passed. It lists only the slots that leave the laundry its hours. */
function sameDayChoice(
  flow: Flow,
  diary: Diary,
  now: Date,
  pickup: Slot,
  services: Booked[],
): DeliveryDayChoice[] {
  const { sameDay } = diary;
  const date = workingDay(pickup);
  if (!sameDay || date < firstDeliveryDay(flow, diary, now)) return [];
  const slots = daySlots(flow, "same_day", diary, date).filter((slot) =>
    leavesSameDayHours(sameDay, pickup, slot),
  );
  const slow = tooSlowForSameDay(services);
  const tooLate = slotStart(pickup) > now ? m.same_day_needs_earlier_pickup : m.same_day_too_late;
  const reason = slow ? m.same_day_not_for({ service: slow.name }) : slots.length === 0 && tooLate();
  const day = reason
    ? { date, available: false, reason, slots: [] }
    : dayChoice(date, slots, diary, now, () => null);
  return [{ ...day, daysAfterPickup: 0, express: false, sameDay: true }];
}

function firstDeliveryDay(flow: Flow, diary: Diary, now: Date): IsoDate {
  const yesterday = addDays(dubaiDate(now), -1);
  const isLeft = daySlots(flow, "delivery", diary, yesterday).some((slot) => leavesLeadTime(slot, now));
  return isLeft ? yesterday : dubaiDate(now);
}

function leavesLeadTime(slot: Slot, now: Date): boolean {
  return slotStart(slot) >= earliestPickup(now);
}

function dayChoice(
  date: IsoDate,
  open: Slot[],
  diary: Diary,
  now: Date,
  tooSoon: (slot: Slot) => string | null,
): DayChoice {
  const noVan = whyNoVan(diary.zone, { date });
  if (noVan) return { date, available: false, reason: noVan, slots: [] };
  const slots = open
    .filter((slot) => leavesLeadTime(slot, now))
    .map((slot) => {
      const full = !hasRoom(emptiestHour(slot, diary.loads), diary.stopsPerHour);
      const reason = tooSoon(slot) ?? (full ? m.unavailable_full() : null);
      return { ...writtenSlot(slot), available: reason === null, reason };
    });
  if (slots.some((slot) => slot.available)) return { date, available: true, reason: null, slots };
  const tooLate = open.length > 0;
  const reason = slots.at(-1)?.reason ?? (tooLate ? m.unavailable_lead_time() : m.unavailable_closed());
  return { date, available: false, reason, slots };
}
