import fc from "fast-check";
import { expect, test } from "vitest";
import { describeWindow, describeWindowIn12Hours } from "../time/describe-time.ts";
import { readWindow } from "./read-window.ts";
import { windowText } from "./slot.ts";

test.each([
  ["10:00 – 11:00", "10:00-11:00"],
  ["9:00 AM - 7:00 PM", "09:00-19:00"],
  ["9-7pm", "09:00-19:00"],
  ["2 to 3pm", "14:00-15:00"],
  ["11-12pm", "11:00-12:00"],
  ["12-1pm", "12:00-13:00"],
  ["9.30 a.m. - 1 p.m.", "09:30-13:00"],
  ["9pm-12am", "21:00-24:00"],
  ["21:00-00:00", "21:00-24:00"],
  ["٠٩:٠٠", "09:00-10:00"],
  ["11 PM", "23:00-24:00"],
])("%j is %s", (typed, canonical) => {
  expect(windowText(readWindow(typed))).toBe(canonical);
});

test.each([
  "",
  "morning",
  "9",
  "9-10",
  "9-12am",
  "11:00-10:00",
  "10:00-10:00",
  "23:30",
  "24:00-25:00",
  "09:60",
  "13pm",
  "9:00-10:00-11:00",
])("%j is ambiguous or impossible", (typed) => expect(readWindow(typed)).toBeNull());

test("every window that the wizards display reads back as itself", () => {
  const property = fc.property(fc.nat(1439), fc.integer({ min: 1, max: 1440 }), (startMinute, length) => {
    const window = { startMinute, endMinute: Math.min(1440, startMinute + length) };
    expect(readWindow(describeWindow(windowText(window)))).toEqual(window);
    expect(readWindow(describeWindowIn12Hours(windowText(window)))).toEqual(window);
  });
  fc.assert(property, { seed: 1 });
});
