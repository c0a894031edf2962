import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "../input/digits.ts";
import { wholeNumberText } from "../input/fields.ts";
import { typedNumber } from "../input/typed-number.ts";
import { Grams, maxKg, maxQuantity } from "./itemisation.ts";

const invalid = (): string => m.bill_weight_invalid({ max: maxKg });

/** Kilograms as people type them ("2,5", "10.5 kg", "١٠٫٥"), read as grams. */
export const TypedWeight = v.pipe(
  typedNumber({
    decimals: 3,
    unit: /^(kgs?|kilos?|كغم?|كجم|كيلو)$/i,
    unreadable: invalid,
    tooPrecise: invalid,
  }),
  v.transform((kg) => Math.round(kg * 1000)),
  Grams,
);

export const TypedQuantity = v.pipe(
  v.string(),
  v.transform((typed) => plainDigits(typed).trim()),
  wholeNumberText(1, maxQuantity),
);
