import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "../testing/refusal-of.ts";
import { addDays } from "../time/dubai-time.ts";
import { amountCell, dateCell, momentCell, timeCell, yesNoCell } from "./cells.ts";

const context = { today: "2027-01-11" };
const reasonOf = (reader, text, more) => refusalOf(() => reader(text, { ...context, ...more })).message;

test.each([
  ...["2027-01-25", "2027/1/25", "20270125", "25/01/2027", "1/25/2027", "25.1.27", "25-01-27", "٢٥/٠١/٢٠٢٧"],
  ...["25 Jan 2027", "25-Jan-27", "25/JAN/2027", "Jan. 25, 2027", "Monday, 25th January 2027", "25 Jan"],
  ...["25 يناير 2027", "46412", "2027-01-25T14:30:00", "2027-01-25T14:30:00+04:00", "1/25/2027 2:30 PM"],
  "Mon 25/01/2027",
])("%s is 25 January 2027", (text) => {
  expect(dateCell(text, context)).toBe("2027-01-25");
});

test.each([
  ["31/02/2027", "is not a date"],
  ["soon", "is not a date"],
  ["14:30", "is not a date"],
  ["Tue 25 Jan 2027", "is not a date"],
  ["03/04/2027", "could be two dates"],
  ["2027-01-25T22:30:00Z", "another time zone"],
])("%s is refused as a date: it %s", (text, cause) => {
  expect(reasonOf(dateCell, text)).toContain(cause);
});

test("a date the other way round from its file's is refused", () => {
  expect(reasonOf(dateCell, "01/25/2027", { dateOrder: "day-first" })).toContain("the other way round");
});

test("any date is read back in either order, once the order is known", () => {
  const property = fc.property(fc.nat(3650), fc.constantFrom("/", "-", "."), (days, mark) => {
    const date = addDays("2024-01-01", days);
    const [year, month, day] = date.split("-");
    expect(dateCell([day, month, year].join(mark), { ...context, dateOrder: "day-first" })).toBe(date);
    expect(dateCell([+month, +day, year % 100].join(mark), { ...context, dateOrder: "month-first" })).toBe(
      date,
    );
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["14:30", 870],
  ["14:30:59", 870],
  ["14.30", 870],
  ["2:30 PM", 870],
  ["2.30pm", 870],
  ["٢:٣٠ م", 870],
  ["9am", 540],
  ["12:15 a.m.", 15],
  ["12 PM", 720],
  ["2027-01-25 09:05", 545],
])("%s is minute %i", (text, minute) => {
  expect(timeCell(text, context)).toBe(minute);
});

test.each(["25:00", "13:00 PM", "9:75", "noon", "9", "0.25"])("%s is not a time", (text) => {
  expect(reasonOf(timeCell, text)).toContain("is not a time");
});

test("a moment has a time only if its cell does", () => {
  expect(momentCell("25/01/2027 6:00 pm", context)).toEqual({ date: "2027-01-25", minute: 1080 });
  expect(momentCell("25/01/2027", context)).toEqual({ date: "2027-01-25" });
});

test("amounts are read as people type them, and one that could be two is refused", () => {
  expect(["12,50", "١٢٫٥٠", "AED 1,250.00", "0"].map((text) => amountCell(text, context))).toEqual([
    1250, 1250, 125_000, 0,
  ]);
  expect(reasonOf(amountCell, "1.250")).toMatch(/^“1.250” cannot be used\. .*1\.25.*1250/);
});

test("a formula's long result is rounded, unless in a text file it could be thousands", () => {
  expect(amountCell("4.33333333", context)).toBe(433);
  expect(amountCell("13.125", { ...context, isWorkbook: true })).toBe(1313);
  expect(reasonOf(amountCell, "13.125")).toContain("at most two decimals");
  expect(reasonOf(amountCell, "1.250", { isWorkbook: true })).toContain("1250");
});

test("yes and no are read in both languages, and nothing else is either", () => {
  expect(["Yes", "TRUE", "١", "نعم", "✓", "n", "0", "لا"].map((text) => yesNoCell(text, context))).toEqual([
    ...[true, true, true, true, true],
    ...[false, false, false],
  ]);
  for (const text of ["maybe", "-1", "0.1", "?"])
    expect(reasonOf(yesNoCell, text)).toContain("not Yes or No");
});
