import { expect, test } from "vitest";
import { retryWaitSeconds } from "./retry-wait.ts";

const now = new Date("2027-01-11T04:00:00Z");

test("the waits grow from five seconds to a day, and the tenth failure is the last", () => {
  const waits = Array.from({ length: 10 }, (_, index) => retryWaitSeconds(index + 1, undefined, now));
  expect(waits).toEqual([5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400, null]);
});

test.each([
  ["120", 120],
  ["Mon, 11 Jan 2027 04:10:00 GMT", 600],
  ["1", 5],
  ["99999999999", 86_400],
  ["soon", 5],
])("Retry-After: %s makes the first wait %i seconds", (header, seconds) => {
  expect(retryWaitSeconds(1, header, now)).toBe(seconds);
});
