import { expect, test } from "vitest";
import { formatPhone, readMobile, readPhone, tidyPhoneInput } from "./phone.ts";

test.each([
  "058 123 4567",
  "58-123-4567",
  "+971 (0)58 123 4567",
  "(+971) 058 1234567",
  "00971581234567",
  "971581234567",
  "٠٥٨١٢٣٤٥٦٧",
  "۰۵۸۱۲۳۴۵۶۷",
  "\u202a+971\u00a058\u2011123\u20114567\u202c",
])("%j is the mobile +971581234567", (typed) => {
  expect(readMobile(typed)).toBe("+971581234567");
});

test.each([
  "",
  "---",
  "+44 770",
  "+971 7700 900123",
  "+581234567",
  "058 123 456",
  "058 123 45678",
  "058 123 4567 ext 2",
  "9.71501E+11",
])("%j is no phone number of ours", (typed) => expect(readPhone(typed)).toBeNull());

test.each([
  ["04 123 4567", "+97141234567"],
  ["+971 2 123 4567", "+97121234567"],
  ["09 712 3456", "+97197123456"],
  ["97123456", "+97197123456"],
])("%s is a landline, and no mobile", (typed, stored) => {
  expect([readPhone(typed), readMobile(typed)]).toEqual([stored, null]);
});

test.each([
  ["+44 (0)7911 123456", "+447911123456"],
  ["00966 50 123 4567", "+966501234567"],
])("%s is another country's, and no mobile of ours", (typed, stored) => {
  expect([readPhone(typed), readMobile(typed), formatPhone(stored)]).toEqual([stored, null, stored]);
});

test("numbers are shown in groups, and one half typed is left alone", () => {
  expect(formatPhone("+971501234567")).toBe("+971 50 123 4567");
  expect(formatPhone("+97141234567")).toBe("+971 4 123 4567");
  expect(tidyPhoneInput("00971501234567")).toBe("50 123 4567");
  expect(tidyPhoneInput("050 12")).toBe("050 12");
});
