import { m } from "@hamper/messages";
import * as v from "valibot";
import { Flow } from "../catalogue/flow.ts";
import { line } from "../input/fields.ts";
import { addDays, daysBetween, dubaiDate, type IsoDate } from "../time/dubai-time.ts";
import { emptiestHour, type HourLoad, hasRoom } from "./capacity.ts";
import { isOpenFor, type OpeningHours } from "./opening-hours.ts";
import { type Slot, slotStart, type Window, windowText } from "./slot.ts";
import { earliestPickup, isExpress, leavesMinimumGap, minimumGapHours, slowestOf } from "./turnaround.ts";

export const AvailabilityQuery = v.object({
  flow: Flow,
  /** Service ids, separated by commas. */
  services: v.optional(line(1000), ""),
  pickupDate: v.optional(line(40)),
  pickupTime: v.optional(line(40)),
});
export type AvailabilityQuery = v.InferOutput<typeof AvailabilityQuery>;

/** `reason` says, for a person, why a day or slot is not available. */
const Choice = { available: v.boolean(), reason: v.nullable(v.string()) };
const SlotChoice = v.object({ time: v.string(), ...Choice });
const DayChoice = v.object({ date: v.string(), slots: v.array(SlotChoice), ...Choice });
const DeliveryDayChoice = v.object({
  ...DayChoice.entries,
  daysAfterPickup: v.number(),
  express: v.boolean(),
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

export type Diary = OpeningHours & { stopsPerHour: number | null; expressPercent: number; loads: HourLoad[] };

const hours = (from: number, to: number): Window => ({ startMinute: from * 60, endMinute: to * 60 });
const everyHours = (length: number, from: number, to: number): Window[] =>
  Array.from({ length: (to - from) / length }, (_, index) =>
    hours(from + index * length, from + (index + 1) * length),
  );

const offered: Record<Flow, { pickupDays: number; pickup: Window[]; delivery: Window[] }> = {
  "seven-step": {
    pickupDays: 7,
    pickup: everyHours(1, 9, 21),
    delivery: [hours(9, 19), ...everyHours(1, 10, 15)],
  },
  "five-step": { pickupDays: 5, pickup: everyHours(3, 9, 24), delivery: everyHours(3, 9, 24) },
};

export function pickupDays(flow: Flow, diary: Diary, now: Date): DayChoice[] {
  return Array.from({ length: offered[flow].pickupDays }, (_, index) => {
    const date = addDays(dubaiDate(now), index);
    return dayChoice(date, offered[flow].pickup, diary, now, () => null);
  });
}

/** Five days from the pickup, or as many as leave the slowest service three to choose from. */
export function deliveryDays(
  flow: Flow,
  diary: Diary,
  now: Date,
  pickup: Slot,
  services: { name: string; turnaroundDays: number }[],
): DeliveryDayChoice[] {
  const { name = "", turnaroundDays = 1 } = slowestOf(services) ?? {};
  // Laundry that we already hold may have been collected long ago.
  const skipped = Math.max(0, daysBetween(pickup.date, dubaiDate(now)) - 1);
  return Array.from({ length: Math.max(5, turnaroundDays - skipped + 2) }, (_, index) => {
    const daysAfterPickup = skipped + index + 1;
    const date = addDays(pickup.date, daysAfterPickup);
    const tooSoon = (slot: Slot): string | null => {
      if (daysAfterPickup < turnaroundDays)
        return m.unavailable_turnaround({ service: name, days: turnaroundDays });
      return leavesMinimumGap(pickup, slot) ? null : m.unavailable_gap({ hours: minimumGapHours });
    };
    const day = dayChoice(date, offered[flow].delivery, diary, now, tooSoon);
    return {
      ...day,
      daysAfterPickup,
      express: isExpress({ flow, expressPercent: diary.expressPercent }, pickup.date, date),
    };
  });
}

function dayChoice(
  date: IsoDate,
  windows: Window[],
  diary: Diary,
  now: Date,
  tooSoon: (slot: Slot) => string | null,
): DayChoice {
  const open = windows.map((window) => ({ date, ...window })).filter((slot) => isOpenFor(diary, slot));
  const slots = open
    .filter((slot) => slotStart(slot) >= earliestPickup(now))
    .map((slot) => {
      const full = !hasRoom(emptiestHour(slot, diary.loads), diary.stopsPerHour);
      const reason = tooSoon(slot) ?? (full ? m.unavailable_full() : null);
      return { time: windowText(slot), available: reason === null, reason };
    });
  if (slots.some((slot) => slot.available)) return { date, available: true, reason: null, slots };
  const tooLate = open.length > 0;
  const reason = slots.at(-1)?.reason ?? (tooLate ? m.unavailable_lead_time() : m.unavailable_closed());
  return { date, available: false, reason, slots };
}
