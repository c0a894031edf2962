import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "../input/digits.ts";
import { wholeNumberText } from "../input/fields.ts";
import { Grams, maxKg, maxQuantity } from "./itemisation.ts";

const Typed = v.pipe(
  v.string(),
  v.transform((typed) => plainDigits(typed).trim().replace("٫", ".")),
);

/** Kilograms as people type them ("10.5", "١٠٫٥"), read as grams. */
export const TypedWeight = v.pipe(
  Typed,
  v.regex(/^\d*\.?\d{0,3}$/, () => m.bill_weight_invalid({ max: maxKg })),
  v.transform((kg) => Math.round(Number(kg) * 1000)),
  Grams,
);

export const TypedQuantity = v.pipe(Typed, wholeNumberText(1, maxQuantity));
