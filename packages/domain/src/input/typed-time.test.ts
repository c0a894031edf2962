import { expect, test } from "vitest";
import { readTypedDate } from "./typed-date.ts";
import { readTypedTime } from "./typed-time.ts";

test.each([
  ["9", "09:00"],
  ["930", "09:30"],
  ["1430", "14:30"],
  ["9.30", "09:30"],
  ["6 PM", "18:00"],
  ["12am", "00:00"],
  ["24", "24:00"],
  ["٦:٣٠ م", "18:30"],
  ["24:30", null],
  ["9:75", null],
  ["14pm", null],
  ["noon", null],
  ["", null],
])("the time %j is %s", (typed, time) => {
  expect(readTypedTime(typed)).toBe(time);
});

test.each([
  ["3/4/2027", "2027-04-03"],
  ["03-04-27", "2027-04-03"],
  ["03042027", "2027-04-03"],
  ["٣/٤", "2027-04-03"],
  ["10/1", "2028-01-10"],
  ["2027-04-03", "2027-04-03"],
  ["2/13/2027", null],
  ["30/2/2027", null],
  ["3/4/202", null],
  ["", null],
])("the date %j is %s", (typed, date) => {
  expect(readTypedDate(typed, "2027-01-11")).toBe(date);
});
