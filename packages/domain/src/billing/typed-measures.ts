import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "../input/digits.ts";
import { wholeNumberText } from "../input/fields.ts";
import { typedNumber } from "../input/typed-number.ts";
import { Grams, maxKg, maxQuantity, Quantity } from "./itemisation.ts";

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

const invalidMeasure = (): string => m.bill_quantity_invalid({ max: maxQuantity });

/** The quantity of a unit that takes a fraction, as people type it: "7,5", "7.5 m²", "٧٫٥". */
export const TypedMeasure = v.pipe(
  v.string(),
  // The two of "m²" would be read as a digit.
  v.transform((typed) => typed.replace(/([mم])[²2]\s*$/i, "$1")),
  typedNumber({
    decimals: 3,
    unit: /^(kgs?|m|sqm|كغم?|كجم|م|متر)$/i,
    unreadable: invalidMeasure,
    tooPrecise: invalidMeasure,
  }),
  Quantity,
);

export const TypedQuantity = v.pipe(
  v.string(),
  v.transform((typed) => plainDigits(typed).trim()),
  wholeNumberText(1, maxQuantity),
);
