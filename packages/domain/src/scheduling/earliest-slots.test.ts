import { expect, test } from "vitest";
import type { DeliveryDayChoice } from "./availability.ts";
import { earliestSlots } from "./earliest-slots.ts";

const rates = { expressPercent: 50, sameDay: { hours: 4, percent: 100 } };
const open = (time: string) => ({ time, available: true, reason: null });
const full = (time: string) => ({ time, available: false, reason: "Fully booked" });

function day(date: string, slots: DeliveryDayChoice["slots"], speed = {}): DeliveryDayChoice {
  const available = slots.some((slot) => slot.available);
  return {
    date,
    slots,
    available,
    reason: null,
    daysAfterPickup: 1,
    express: false,
    sameDay: false,
    ...speed,
  };
}

const sameDay = day("2027-01-11", [open("18:00-19:00")], { sameDay: true });
const express = day("2027-01-12", [open("09:00-10:00")], { express: true });
const ordinary = day("2027-01-13", [full("09:00-10:00"), open("10:00-11:00")]);
const offered = (days: DeliveryDayChoice[], at = rates): string[] =>
  earliestSlots(days, at).map(({ slot, speed }) => `${slot.date} ${slot.time} ${speed}`);

test("days without a van and full slots are passed over", () => {
  expect(offered([day("2027-01-12", []), ordinary])).toEqual(["2027-01-13 10:00-11:00 standard"]);
  expect(offered([day("2027-01-12", [full("09:00-10:00")])])).toEqual([]);
});

test("the first at the ordinary price is offered before a sooner one that costs more", () => {
  expect(offered([sameDay, express, ordinary])).toEqual([
    "2027-01-13 10:00-11:00 standard",
    "2027-01-11 18:00-19:00 same_day",
  ]);
  expect(offered([express])).toEqual(["2027-01-12 09:00-10:00 express"]);
});

test("a speed that adds nothing is the only offer", () => {
  const free = { ...rates, sameDay: { hours: 4, percent: 0 } };
  expect(offered([sameDay, express, ordinary], free)).toEqual(["2027-01-11 18:00-19:00 same_day"]);
});

test("a slot after midnight keeps its own date and its evening", () => {
  const night = day("2027-01-11", [{ ...open("00:00-01:00"), date: "2027-01-12", evening: "2027-01-11" }]);
  expect(earliestSlots([night], rates)[0]?.slot).toEqual({
    date: "2027-01-12",
    time: "00:00-01:00",
    evening: "2027-01-11",
  });
});
