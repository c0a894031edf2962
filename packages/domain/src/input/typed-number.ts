import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "./digits.ts";

export type Measure = {
  /** How many decimals it can have. */
  decimals: number;
  /** What people write before or after the figure, such as "AED". */
  unit?: RegExp;
  unreadable: () => string;
  tooPrecise: () => string;
};

/** A number as people type it: "12,50", "١٢٫٥٠", "1,250.00", "1.250,00". What could be two numbers is refused. */
export function typedNumber(measure: Measure): v.GenericSchema<string, number> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const read = readNumber(dataset.value, measure);
      if (typeof read === "number") return read;
      addIssue({ message: read.problem });
      return NEVER;
    }),
  );
}

/** Each way of writing a number: its whole part, with any marks between thousands, and its decimals. */
const notations = [
  /^(\d*)(?:[.,٫](\d*))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:[.٫](\d*))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/,
  /^([1-9]\d{0,2}(?:[ ٬'’]\d{3})+)(?:[.,٫](\d*))?$/,
];

function readNumber(typed: string, measure: Measure): number | { problem: string } {
  const { decimals, unit, unreadable, tooPrecise } = measure;
  const figure = plainDigits(typed)
    .trim()
    .replaceAll("،", ",")
    .replace(/^[^\d−–-]+|\D+$/g, (word) => (unit?.test(word.trim()) ? "" : word));
  if (!/\d/.test(figure)) return { problem: unreadable() };
  if (/^[-−–]|[-−–]$/.test(figure)) return { problem: m.number_negative() };

  const [found, whole = "", fraction = ""] = notations.map((form) => form.exec(figure)).find(Boolean) ?? [];
  if (!found) return { problem: unreadable() };

  // Our own screens print "AED 1,250", but "1.250" is a thousand times more to some who type it than to others.
  const [, before, mark, after] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(figure) ?? [];
  const thousands = Number(`${before}${after}`);
  if (mark === "," && decimals < 3) return thousands;

  if (/[1-9]/.test(fraction.slice(decimals))) return { problem: tooPrecise() };
  const number = Number(`0${whole.replace(/\D/g, "")}.${fraction}`);
  const isDoubtful = mark === "," || (mark === "." && decimals < 3);
  return isDoubtful ? { problem: m.number_ambiguous({ small: number, large: thousands }) } : number;
}
