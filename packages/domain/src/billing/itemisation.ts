import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, listOf, maxNameLength, required, wholeNumber } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";
import { AddedServices } from "./added-services.ts";

export const maxKg = 500;
export const maxQuantity = 999;
export const maxItemNoteLength = 200;

const weightMessage = (): string => m.bill_weight_invalid({ max: maxKg });
export const Grams = v.pipe(
  v.number(weightMessage),
  v.integer(weightMessage),
  v.minValue(1, weightMessage),
  v.maxValue(maxKg * 1000, weightMessage),
);

/** A service or an item of the price list, by `id`; or a one-off, with a `name` and a `priceFils` of its own. */
const CountedItem = v.object({
  id: v.optional(line(maxNameLength)),
  name: v.optional(line(maxNameLength)),
  priceFils: v.optional(Fils),
  grams: v.optional(Grams),
  quantity: v.optional(wholeNumber(1, maxQuantity)),
  /** Stains or damage. The customer sees it. */
  note: v.optional(line(maxItemNoteLength), ""),
});
export type CountedItem = v.InferOutput<typeof CountedItem>;

/** All that was weighed and counted. It replaces any earlier list. */
export const Itemisation = v.object({
  items: listOf(CountedItem, 100),
  discount: v.nullish(
    v.object({ amountFils: Fils, reason: required(line(maxItemNoteLength), m.reason_required) }),
    null,
  ),
  addedServices: v.optional(AddedServices),
});
export type Itemisation = v.InferOutput<typeof Itemisation>;
