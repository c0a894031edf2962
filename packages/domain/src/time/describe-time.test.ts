import { expect, test } from "vitest";
import { mondayMorning } from "../testing/dubai.ts";
import { describeInstant, describeSlot, describeWindowIn12Hours } from "./describe-time.ts";

test.each([
  ["2027-01-11T19:59Z", "Today 23:59"],
  ["2027-01-11T20:00Z", "Tomorrow 00:00"],
  ["2027-01-31T20:30Z", "Mon 1 Feb 00:30"],
  ["2026-01-12T05:00Z", "Mon 12 Jan 2026 09:00"],
])("%s is %s in Dubai", (instant, words) => {
  expect(describeInstant(new Date(instant), mondayMorning)).toBe(words);
});

test("slots read as people say them", () => {
  expect(describeSlot("2027-01-11", "10:00-11:00", mondayMorning)).toBe("Today 10:00–11:00");
  expect(describeWindowIn12Hours("09:00-19:00")).toBe("9:00 AM - 7:00 PM");
});
