import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "../input/digits.ts";
import { Fils } from "./amount.ts";
import { toAed, toFils } from "./fils.ts";

/** An amount of AED as people type it ("1,250.5", "١٢٠"), read as fils. "12,50" is refused, never guessed. */
export const TypedAmount = v.pipe(
  v.string(),
  v.transform((typed) => plainDigits(typed).trim().replace("٫", ".").replaceAll("٬", ",")),
  v.regex(/^(\d+|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/, () => m.action_amount_unreadable()),
  v.transform((amount) => toFils(Number(amount.replaceAll(",", "")))),
  Fils,
);

/** An amount as a field first shows it, which `TypedAmount` reads back: "1250.50". */
export function amountAsTyped(fils: number): string {
  return toAed(fils).toFixed(2);
}
