import { expect, test } from "vitest";
import { defaultSettings } from "../partners/settings.ts";
import { daySlots } from "./day-slots.ts";
import { windowText } from "./slot.ts";

const monday = "2027-01-11";
const between = (text) => ({ from: text.slice(0, 5), to: text.slice(6) });

/** Monday's slots, with a + before those on Tuesday's date. */
function offered(flow, kind, [open, ...breaks], windows = []) {
  const hours = { opens: open.slice(0, 5), closes: open.slice(6), breaks: breaks.map(between) };
  const ownWindows = { pickup: [], delivery: [], [kind]: windows.map(between) };
  const timetable = { ...defaultSettings, openingHours: Array(7).fill(hours), ownWindows };
  return daySlots(flow, kind, timetable, monday)
    .map((slot) => (slot.date === monday ? "" : "+") + windowText(slot))
    .join(" ");
}

test.each(["09:00-24:00", "09:00-00:00"])("hours of %s keep the specified slots", (open) => {
  expect(offered("seven-step", "delivery", [open])).toBe(
    "09:00-19:00 10:00-11:00 11:00-12:00 12:00-13:00 13:00-14:00 14:00-15:00",
  );
  expect(offered("seven-step", "pickup", [open])).toMatch(/^09:00-10:00 .* 20:00-21:00$/);
});

test.each([
  ["five-step", "pickup", ["15:00-23:00"], "15:00-18:00 18:00-21:00 21:00-23:00"],
  ["five-step", "delivery", ["20:00-02:00"], "20:00-23:00 23:00-24:00 +00:00-02:00"],
  ["five-step", "pickup", ["10:00-17:00", "13:00-14:00"], "10:00-13:00 14:00-17:00"],
  ["five-step", "pickup", ["21:00-05:00", "23:30-01:00"], "21:00-23:30 +01:00-04:00 +04:00-05:00"],
  ["seven-step", "pickup", ["09:30-12:00"], "09:30-10:30 10:30-11:30 11:30-12:00"],
  ["seven-step", "pickup", ["09:00-11:10"], "09:00-10:00 10:00-11:00"],
  ["seven-step", "pickup", ["09:00-09:20"], "09:00-09:20"],
  ["seven-step", "delivery", ["20:00-23:00"], "20:00-23:00 20:00-21:00 21:00-22:00 22:00-23:00"],
  ["seven-step", "delivery", ["23:00-01:00"], "23:00-24:00 +00:00-01:00"],
])("%s %s slots fill hours of %j", (flow, kind, hours, slots) => {
  expect(offered(flow, kind, hours)).toBe(slots);
});

test("a day offers those of the laundry's own windows that fit, by day and by night", () => {
  const windows = ["00:00-02:00", "22:00-00:00", "15:00-17:00", "10:00-14:00"];
  expect(offered("seven-step", "pickup", ["09:00-02:00", "16:00-20:00"], windows)).toBe(
    "10:00-14:00 22:00-24:00 +00:00-02:00",
  );
  expect(offered("five-step", "delivery", ["09:00-18:00"], windows)).toBe("10:00-14:00 15:00-17:00");
});

test("where none of its own windows fits, slots follow the hours", () => {
  expect(offered("five-step", "pickup", ["18:00-24:00"], ["09:00-13:00"])).toBe("18:00-21:00 21:00-24:00");
});
