import { expect, test } from "vitest";
import { defaultSettings } from "../partners/settings.ts";
import { dubai, mondayMorning } from "../testing/dubai.ts";
import { deliveryDays, pickupDays } from "./availability.ts";
import { slotOf } from "./slot.ts";

const diary = { ...defaultSettings, loads: [] };
const tuesday = slotOf("2027-01-12", "10:00-11:00");
const times = (day) => day.slots.filter((slot) => slot.available).map((slot) => slot.time);
const today = (clock, changes = {}) =>
  pickupDays("seven-step", { ...diary, ...changes }, dubai(`2027-01-11 ${clock}`))[0];
const deliveries = (turnaroundDays, flow = "seven-step", pickup = tuesday) =>
  deliveryDays(flow, diary, mondayMorning, pickup, [
    { name: "Shirts", turnaroundDays: 1 },
    { name: "Duvets", turnaroundDays },
  ]);

test.each([
  ["00:00", "09:00-10:00", 12],
  ["07:59", "09:00-10:00", 12],
  ["08:00", "10:00-11:00", 11],
  ["14:50", "16:00-17:00", 5],
  ["15:05", "17:00-18:00", 4],
  ["18:59", "20:00-21:00", 1],
])("at %s today's first pickup is %s, of %i", (clock, first, count) => {
  expect([times(today(clock))[0], times(today(clock)).length]).toEqual([first, count]);
});

test("from 19:00 it is too late for today", () => {
  expect(today("19:00")).toMatchObject({ available: false, reason: "Too late to book for today" });
});

test("seven days are offered from Dubai's today", () => {
  const days = pickupDays("seven-step", diary, new Date("2027-01-11T23:30Z"));
  expect([days.length, days[0].date, days[6].date]).toEqual([7, "2027-01-12", "2027-01-18"]);
});

test("the five-step flow has five days of three-hour slots", () => {
  const days = pickupDays("five-step", diary, mondayMorning);
  expect(days).toHaveLength(5);
  expect(times(days[1])).toEqual(["09:00-12:00", "12:00-15:00", "15:00-18:00", "18:00-21:00", "21:00-24:00"]);
});

test("special hours shorten a working day, and never open a closed one", () => {
  const specialHours = [{ from: "2027-01-01", to: "2027-01-11", hours: { opens: "11:00", closes: "13:00" } }];
  expect(times(today("06:00", { specialHours }))).toEqual(["11:00-12:00", "12:00-13:00"]);
  expect(today("11:00", { specialHours }).reason).toBe("Too late to book for today");
  expect(today("06:00", { specialHours, closedDates: ["2027-01-11"] }).reason).toBe("Closed");
  expect(today("06:00", { specialHours, openingHours: diary.openingHours.with(0, null) }).reason).toBe(
    "Closed",
  );
});

test("a day whose last place is taken is fully booked", () => {
  const loads = [{ date: "2027-01-11", hour: 20, stops: 2 }];
  expect(today("18:00", { loads, stopsPerHour: 3 }).available).toBe(true);
  expect(today("18:00", { loads, stopsPerHour: 2 })).toMatchObject({
    available: false,
    reason: "Fully booked",
  });
});

test("delivery runs from +1, which is express, to +5", () => {
  const days = deliveries(1);
  expect(days.map((day) => [day.date, day.express])).toEqual([
    ["2027-01-13", true],
    ["2027-01-14", false],
    ["2027-01-15", false],
    ["2027-01-16", false],
    ["2027-01-17", false],
  ]);
  expect(times(days[0])).toEqual([
    "09:00-19:00",
    "10:00-11:00",
    "11:00-12:00",
    "12:00-13:00",
    "13:00-14:00",
    "14:00-15:00",
  ]);
});

test("the slowest service rules out the days before it, and extends the list if it must", () => {
  expect(deliveries(3).map((day) => day.reason)).toEqual([
    "Duvets needs 3 days",
    "Duvets needs 3 days",
    null,
    null,
    null,
  ]);
  expect(
    deliveries(6)
      .filter((day) => day.available)
      .map((day) => day.daysAfterPickup),
  ).toEqual([6, 7, 8]);
});

test("twelve hours lie between pickup and delivery", () => {
  const [nextDay] = deliveries(1, "five-step", slotOf("2027-01-12", "21:00-24:00"));
  expect(nextDay.slots.slice(0, 2).map((slot) => slot.reason)).toEqual([
    "We need at least 12 hours after pickup",
    null,
  ]);
});

test("laundry collected long ago can come back from today", () => {
  expect(deliveries(3, "seven-step", slotOf("2026-12-01", "10:00-11:00"))[0]).toMatchObject({
    date: "2027-01-11",
    available: true,
  });
});
