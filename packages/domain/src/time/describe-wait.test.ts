import { expect, test } from "vitest";
import { describeMinutes, describeWait } from "./describe-wait.ts";

test.each([
  [1, "1 minute"],
  [61, "2 minutes"],
  [3599, "1 hour"],
  [75 * 60, "75 minutes"],
  [91 * 60, "2 hours"],
  [1440 * 60, "24 hours"],
])("a wait of %i seconds is %s", (seconds, words) => {
  expect(describeWait(seconds)).toBe(words);
});

test("lateness of an hour or more is told in hours", () => {
  expect([59, 135].map(describeMinutes).join()).toMatch(/^59 min,2\sh\s15\smin$/);
});
