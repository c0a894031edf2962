import { expect, test } from "vitest";
import { parseInput, problemsOf } from "../input/parse-input.ts";
import { sam } from "../testing/orders.ts";
import { CustomerDetails, OfficeCustomerDetails } from "./contact.ts";
import { CodeGuess } from "./verification.ts";

test.each(["", "  ", null, undefined, "\u200f"])(
  "a form with %j everywhere asks for its three fields",
  (blank) => {
    const problems = problemsOf(CustomerDetails, { firstName: blank, phoneNumber: blank, email: blank });
    expect(problems).toEqual({
      firstName: "First name is required",
      phoneNumber: blank === "\u200f" ? "Please enter a valid phone number" : "Phone number is required",
      email: "Email is required",
    });
  },
);

test.each([
  ["phoneNumber", "---", "Please enter a valid phone number"],
  ["phoneNumber", "+44 7700 900123", "Please enter a valid phone number"],
  ["phoneNumber", "04 123 4567", "Please enter a valid phone number"],
  ["email", "sam@example", "Please enter a valid email address"],
  ["email", "sam@example..com", "Please enter a valid email address"],
  ["email", "sam@example.com, jo@example.com", "Please enter a valid email address"],
  ["firstName", "x".repeat(101), "Please use at most 100 characters"],
  ["firstName", "Sam\0", "This text contains a character that cannot be stored"],
  ["firstName", "Sam\ud83d", "This text contains a character that cannot be stored"],
  ["firstName", 7, "firstName must be text"],
  ["comments", "x".repeat(1001), "Please use at most 1,000 characters"],
])("a bad %s is named (%#)", (field, value, message) => {
  expect(problemsOf(CustomerDetails, { ...sam, [field]: value })).toEqual({ [field]: message });
});

test("details are tidied as they are read", () => {
  const typed = {
    ...sam,
    firstName: " Sam\r\nJo ",
    email: "\u200esam@example.com\u200f",
    comments: "Gate 2\nRing 🔔",
  };
  expect(parseInput(CustomerDetails, typed)).toEqual({
    firstName: "Sam Jo",
    lastName: "",
    phoneNumber: "+971501234567",
    email: "sam@example.com",
    comments: "Gate 2\nRing 🔔",
  });
});

test("the office may take a landline and no email", () => {
  expect(problemsOf(OfficeCustomerDetails, { firstName: "Sam", phoneNumber: "04 123 4567" })).toEqual({});
});

test("a code is four digits in any script, and keeps its leading zero", () => {
  expect(parseInput(CodeGuess, { ...sam, code: "٠٤٢٧" }).code).toBe("0427");
  expect(problemsOf(CodeGuess, { ...sam, code: "427" })).toEqual({ code: "Please enter the 4-digit code" });
});
