import { expect, test } from "vitest";
import { parseInput } from "../input/parse-input.ts";
import { defaultSettings, SettingsPatch } from "../partners/settings.ts";
import { dubai } from "../testing/dubai.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { checkCalendar } from "./check-calendar.ts";
import { describeHours } from "./describe-hours.ts";
import { Hours } from "./hours.ts";
import { workingDayAt } from "./opening-hours.ts";
import { comingRamadan } from "./ramadan.ts";

const between = (text) => ({ from: text.slice(0, 5), to: text.slice(6) });
const hours = (open, ...breaks) => ({
  opens: open.slice(0, 5),
  closes: open.slice(6),
  ...(breaks.length > 0 && { breaks: breaks.map(between) }),
});

test.each([
  [hours("09:00-18:00"), "09:00–18:00"],
  [hours("09:00-00:00"), "09:00–24:00"],
  [hours("00:00-00:00"), "any time"],
  [hours("09:00-02:00", "16:00-20:00"), "09:00–16:00 · 20:00–02:00"],
  [hours("18:00-05:00", "02:00-03:00", "23:00-00:00"), "18:00–23:00 · 00:00–02:00 · 03:00–05:00"],
])("%j are kept as given, and read %s", (given, words) => {
  expect(parseInput(Hours, given)).toStrictEqual(given);
  expect(describeHours(given)).toBe(words);
});

test.each([
  [hours("24:00-02:00"), "A day cannot open at 24:00. For midnight, give 00:00"],
  [hours("09:00-25:00"), "Please give a time such as 09:00"],
  [
    hours("09:00-18:00", "17:00-19:00"),
    "The break from 17:00 to 19:00 is not inside the hours, 09:00 to 18:00",
  ],
  [
    hours("09:00-02:00", "08:00-10:00"),
    "The break from 08:00 to 10:00 is not inside the hours, 09:00 to 02:00",
  ],
  [hours("09:00-18:00", "14:00-13:00"), "The break from 14:00 to 13:00 must end after it starts"],
  [hours("09:00-18:00", "13:00-15:00", "12:00-14:00"), "Two breaks overlap. Please join them into one"],
  [
    hours("09:00-18:00", "09:00-18:00"),
    "The breaks take up the whole day. Please shorten one, or close the day",
  ],
])("%j are refused: %s", (given, message) => {
  expect(refusalOf(() => parseInput(Hours, given)).message).toBe(message);
});

test("an own window cannot cross midnight", () => {
  const ownWindows = { pickup: [between("23:00-01:00")], delivery: [] };
  expect(refusalOf(() => parseInput(SettingsPatch, { ownWindows }))).toMatchObject({
    field: "ownWindows.pickup.0",
    message:
      "The window from 23:00 to 01:00 must end after it starts. Split one that crosses midnight in two",
  });
});

const change = (changes) => () => checkCalendar(defaultSettings, { ...defaultSettings, ...changes });

test("a night may reach the next day's opening, but not pass it", () => {
  const sunday = (open) => ({ openingHours: defaultSettings.openingHours.with(6, hours(open)) });
  expect(change(sunday("20:00-09:00"))).not.toThrow();
  expect(refusalOf(change(sunday("20:00-09:30")))).toMatchObject({
    field: "openingHours.6",
    message: "Sunday closes at 09:30 the next morning, after that day has opened at 09:00",
  });
});

test("nor may the last night of special hours", () => {
  const specialHours = [{ from: "2027-02-08", to: "2027-03-08", hours: hours("20:00-10:00") }];
  expect(refusalOf(change({ specialHours }))).toMatchObject({
    field: "specialHours.0.hours",
    message: "Mon 8 Mar closes at 10:00 the next morning, after that day has opened at 09:00",
  });
});

test.each([
  ["2027-01-12 00:10", [], "2027-01-11"],
  ["2027-01-12 01:59", [], "2027-01-11"],
  ["2027-01-12 02:00", [], "2027-01-12"],
  ["2027-01-12 00:10", ["2027-01-11"], "2027-01-12"],
  ["2027-01-12 00:10", ["2027-01-12"], "2027-01-11"],
])("open until 02:00, at %s with %j closed, today is %s", (at, closedDates, today) => {
  const calendar = { openingHours: Array(7).fill(hours("09:00-02:00")), closedDates, specialHours: [] };
  expect(workingDayAt(calendar, dubai(at))).toBe(today);
});

test.each([
  ["2027-01-11", "2027-02-08", "2027-03-08"],
  ["2027-03-08", "2027-02-08", "2027-03-08"],
  ["2027-03-09", "2028-01-28", "2028-02-25"],
  ["2026-01-01", "2026-02-18", "2026-03-19"],
])("on %s the coming Ramadan runs from %s to %s", (today, from, to) => {
  expect(comingRamadan(today)).toEqual({ from, to });
});
