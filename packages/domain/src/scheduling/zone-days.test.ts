import { expect, test } from "vitest";
import { defaultSettings } from "../partners/settings.ts";
import { dubai } from "../testing/dubai.ts";
import { deliveryDays, pickupDays } from "./availability.ts";
import { slotOf } from "./slot.ts";
import { comesOn, describeWeekdays } from "./zone-days.ts";

const week = [0, 1, 2, 3, 4, 5, 6];
const open = (days) => days.filter(({ available }) => available).map(({ date }) => date);

test("a slot after midnight counts for the evening on which the van set out, and a counter for any day", () => {
  const mondays = { weekdays: [0] };
  expect(comesOn(mondays, { date: "2027-01-12", evening: "2027-01-11" })).toBe(true);
  expect(comesOn(mondays, { date: "2027-01-11", evening: "2027-01-10" })).toBe(false);
  expect(comesOn(mondays, { date: "2027-01-12", mode: "counter" })).toBe(true);
});

test("days are listed as people say them", () => {
  expect([[5], [3, 0], [0, 1, 3, 5]].map(describeWeekdays)).toEqual([
    "Saturday",
    "Monday and Thursday",
    "Mon, Tue, Thu and Sat",
  ]);
});

test("a weekly van has two pickups and two deliveries on offer, whatever its day, the flow and the turnaround", () => {
  for (const flow of ["seven-step", "five-step"])
    for (const day of week)
      for (const turnaroundDays of [1, 6, 8, 14]) {
        const diary = {
          ...defaultSettings,
          closedDates: ["2027-01-18"],
          loads: [],
          zone: { weekdays: [day] },
        };
        const now = dubai("2027-01-11 22:00");
        const pickups = open(pickupDays(flow, diary, now));
        const pickup = slotOf(pickups[0], "12:00-13:00");
        const deliveries = open(deliveryDays(flow, diary, now, pickup, [{ name: "Rugs", turnaroundDays }]));

        const weekdays = [...pickups, ...deliveries].map((date) => (new Date(date).getUTCDay() + 6) % 7);
        expect(weekdays).toEqual([day, day, day, day]);
      }
});

test("a zone with every day is offered what everyone is", () => {
  const diary = { ...defaultSettings, loads: [] };
  const now = dubai("2027-01-11 08:00");
  expect(pickupDays("five-step", { ...diary, zone: { weekdays: week } }, now)).toEqual(
    pickupDays("five-step", diary, now),
  );
});
