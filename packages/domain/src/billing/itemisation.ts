import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, listOf, maxNameLength, required } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";
import { units } from "../pricing/unit.ts";
import { AddedServices } from "./added-services.ts";

export const maxKg = 500;
export const maxQuantity = 999;
export const maxItemNoteLength = 200;
export const maxItemLines = 100;

const weightMessage = (): string => m.bill_weight_invalid({ max: maxKg });
export const Grams = v.pipe(
  v.number(weightMessage),
  v.integer(weightMessage),
  v.minValue(1, weightMessage),
  v.maxValue(maxKg * 1000, weightMessage),
);

const quantityMessage = (): string => m.bill_quantity_invalid({ max: maxQuantity });
/** Whether it may be a fraction depends on the unit, which the rate knows. */
export const Quantity = v.pipe(
  v.number(quantityMessage),
  v.gtValue(0, quantityMessage),
  v.maxValue(maxQuantity, quantityMessage),
  // A program's 2.3 × 3.1 is 7.129999999999999.
  v.check((quantity) => Math.abs(quantity / toThousandths(quantity) - 1) < 1e-12, quantityMessage),
  v.transform(toThousandths),
);

function toThousandths(quantity: number): number {
  return Math.round(quantity * 1000) / 1000;
}

/** A service or an item of the price list, by `id`; or a one-off, with a `name`, a `priceFils` and a `unit` of its own. */
const CountedItem = v.object({
  id: v.optional(line(maxNameLength)),
  name: v.optional(line(maxNameLength)),
  priceFils: v.optional(Fils),
  unit: v.optional(v.picklist(units)),
  grams: v.optional(Grams),
  quantity: v.optional(Quantity),
  /** Stains or damage. The customer sees it. */
  note: v.optional(line(maxItemNoteLength), ""),
});
export type CountedItem = v.InferOutput<typeof CountedItem>;

/** A customer's own count. A name or a price beside an id is dropped. */
export const CustomerCount = listOf(
  v.object({
    id: required(line(maxNameLength), m.count_needs_id),
    ...v.pick(CountedItem, ["grams", "quantity", "note"]).entries,
  }),
  maxItemLines,
);

/** All that was weighed and counted. It replaces any earlier list. */
export const Itemisation = v.object({
  items: listOf(CountedItem, maxItemLines),
  discount: v.nullish(
    v.object({ amountFils: Fils, reason: required(line(maxItemNoteLength), m.reason_required) }),
    null,
  ),
  addedServices: v.optional(AddedServices),
});
export type Itemisation = v.InferOutput<typeof Itemisation>;
