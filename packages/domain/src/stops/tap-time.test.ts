import { expect, test } from "vitest";
import { dubai } from "../testing/dubai.ts";
import { timeOfTap } from "./tap-time.ts";

const at = (time) => dubai(time.includes(" ") ? time : `2027-01-12 ${time}`);

test.each([
  ["a right clock is believed", "10:55", "11:20", "10:55"],
  ["half a minute on the network changes nothing", "10:55", "11:19:30", "10:55"],
  ["a fast clock is corrected", "12:55", "13:20", "10:55"],
  ["a clock set back after the tap cannot date it in the future", "12:55", "11:20", "11:20"],
  ["a clock that was reset cannot date it before the assignment", "1970-01-01 04:00", "11:20", "11:20"],
])("%s", (_rule, tapped, sent, expected) => {
  const tap = { tappedAt: at(tapped).getTime(), sentAt: at(sent).getTime() };
  expect(timeOfTap(tap, at("08:00"), at("11:20"))).toEqual(at(expected));
});
