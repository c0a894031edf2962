import { m } from "@hamper/messages";
import * as v from "valibot";
import { typedNumber } from "../input/typed-number.ts";
import { Fils } from "./amount.ts";
import { toAed, toFils } from "./fils.ts";

// U+20C3 is the dirham's sign, and "50/-" is how many write a round sum.
const currency = /^((aed|dirhams?|dhs?|د\.?إ|درهم(ا|ًا|اً)?|دراهم|\u20c3)\.?|\/[-=])$/i;

/** An amount of AED as people type it ("12,50", "AED 1,250.00", "١٢٫٥٠"), read as fils. */
export const TypedAmount = v.pipe(
  typedNumber({
    decimals: 2,
    unit: currency,
    unreadable: m.amount_unreadable,
    tooPrecise: m.amount_too_precise,
  }),
  v.transform(toFils),
  Fils,
);

/** An amount as a field first shows it, which `TypedAmount` reads back: "1250.50". */
export function amountAsTyped(fils: number): string {
  return toAed(fils).toFixed(2);
}
