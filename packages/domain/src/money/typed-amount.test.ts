import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { problemsOf } from "../input/parse-input.ts";
import { formatAed, formatPrice } from "./fils.ts";
import { amountAsTyped, TypedAmount } from "./typed-amount.ts";

test.each([
  ["120", 12_000],
  ["0", 0],
  [" 10.83 ", 1083],
  ["12,50", 1250],
  ["12,5", 1250],
  ["12.", 1200],
  [".5", 50],
  ["0,500", 50],
  ["١٢٫٥٠", 1250],
  ["١٢،٥٠", 1250],
  ["۱۲٫۵", 1250],
  ["١٬٢٥٠٫٥", 125_050],
  ["1,250", 125_000],
  ["1,250.00", 125_000],
  ["1.250,00", 125_000],
  ["1 250,50", 125_050],
  ["1\u202f250", 125_000],
  ["AED 12.50", 1250],
  ["12,50aed", 1250],
  ["Dhs. 12", 1200],
  ["١٢٫٥٠ د.إ", 1250],
  ["50 درهم", 5000],
  ["50/-", 5000],
  ["\u200f12.50\u200e\u00a0", 1250],
  ["100,000", 10_000_000],
])("%j is %i fils", (typed, fils) => {
  expect(v.parse(TypedAmount, typed)).toBe(fils);
});

test.each([
  ["1.250", "That could mean 1.25 or 1250"],
  ["12.500", "That could mean 12.5 or 12500"],
  ["1.005", "at most two decimals"],
  ["0,125", "at most two decimals"],
  ["1,250.005", "at most two decimals"],
  ["1,2505", "at most two decimals"],
  ["-5", "minus sign"],
  ["AED −5", "minus sign"],
  ["٥-", "minus sign"],
  ["100000.01", "from 0 to AED 100,000"],
  ["9".repeat(400), "from 0 to AED 100,000"],
  ...[
    "",
    ".",
    "AED",
    "ten",
    "1e3",
    "12 50",
    "1,25.00",
    "1.2.3",
    "12,50,",
    "$12",
    "12 AED 50",
    "12dh500",
    "5+5",
  ].map((typed) => [typed, "such as 120 or 120.50"]),
])("%j is refused: %s", (typed, why) => {
  expect(problemsOf(TypedAmount, typed)).toEqual({ "": expect.stringContaining(why) });
});

const seeded = { seed: 1, numRuns: 500 };
const anyFils = fc.oneof(
  fc.nat(10_000_000),
  fc.nat(100_000).map((aed) => aed * 100),
);

test("any amount is read back as our screens, and other countries, write it", () => {
  const abroad = ["de-DE", "fr-FR", "de-CH", "ar-EG", "fa-IR"].map(
    (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2 }),
  );
  fc.assert(
    fc.property(anyFils, (fils) => {
      const ours = [
        amountAsTyped(fils),
        formatPrice(fils),
        formatAed(fils),
        formatAed(fils, { locale: "ar" }),
      ];
      for (const typed of [...ours, ...abroad.map(({ format }) => format(fils / 100))]) {
        expect([typed, v.parse(TypedAmount, typed)]).toEqual([typed, fils]);
      }
    }),
    seeded,
  );
});

test("whatever is typed is refused with a reason, or read with none of its digits lost", () => {
  const figures = (text) => text.replace(/\D/g, "").replace(/^0+|0+$/g, "");
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0123456789.,٫ -"), maxLength: 8 }), (typed) => {
      const read = v.safeParse(TypedAmount, typed);
      if (read.success) expect(figures(String(read.output))).toBe(figures(typed));
      else expect(read.issues[0].message).toMatch(/Please|at most/);
    }),
    seeded,
  );
});
