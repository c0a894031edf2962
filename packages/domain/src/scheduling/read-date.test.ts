import fc from "fast-check";
import { expect, test } from "vitest";
import { describeDate } from "../time/describe-time.ts";
import { addDays } from "../time/dubai-time.ts";
import { readDate } from "./read-date.ts";

test.each([
  "2027-01-12",
  "٢٠٢٧-٠١-١٢",
  " tomorrow ",
  "+1 day",
  "Tue 12 Jan",
  "Tuesday, 12th January 2027",
  "Tue, Jan 12",
])("on 11 January, %j is the 12th", (typed) => expect(readDate(typed, "2027-01-11")).toBe("2027-01-12"));

test.each([
  "",
  "03/04/2027",
  "2027-02-30",
  "2027-02-29",
  "2027-13-01",
  "Mon 12 Jan",
  "31 Apr",
  "12 Foo",
  "Tuesday",
  "-1 day",
])("%j is ambiguous or impossible", (typed) => expect(readDate(typed, "2027-01-11")).toBeNull());

test("a date with no year is the nearest one", () => {
  expect(readDate("2 Jan", "2026-12-30")).toBe("2027-01-02");
  expect(readDate("30 Dec", "2027-01-02")).toBe("2026-12-30");
  expect(readDate("29 Feb", "2028-02-01")).toBe("2028-02-29");
});

test("'+2 days' counts from the pickup, and 'Tomorrow' from today", () => {
  expect(readDate("+2 days", "2027-01-11", "2027-01-30")).toBe("2027-02-01");
  expect(readDate("Tomorrow", "2027-01-11", "2027-01-30")).toBe("2027-01-12");
});

test("every date that the wizards display reads back as itself", () => {
  const property = fc.property(fc.nat(1500), fc.nat(120), (offset, ahead) => {
    const today = addDays("2027-01-01", offset);
    expect(readDate(describeDate(addDays(today, ahead)), today)).toBe(addDays(today, ahead));
  });
  fc.assert(property, { seed: 1 });
});
