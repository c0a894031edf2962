import * as v from "valibot";
import { line, listOf, maxNameLength, required, Slug, wholeNumber } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";

export const serviceIcons = ["washer", "shirt", "iron", "bed", "shoe", "sparkles"] as const;
export type ServiceIcon = (typeof serviceIcons)[number];

const Terms = v.object({ priceFils: Fils, turnaroundDays: wholeNumber(1, 30) });

/** The base price covers `includedKg`; the rest is charged pro rata. */
export const WeightRate = v.object({ includedKg: wholeNumber(1, 100), perKgFils: Fils });
export type WeightRate = v.InferOutput<typeof WeightRate>;

/** One entry in a partner's catalogue. Each booking flow has its own terms. */
export const Service = v.object({
  id: Slug,
  name: required(line(maxNameLength)),
  description: v.optional(line(300), ""),
  icon: v.optional(v.picklist(serviceIcons), "sparkles"),
  tags: v.optional(listOf(line(40), 8), []),
  extraTag: v.optional(line(40), ""),
  note: v.optional(line(300), ""),
  hidden: v.optional(v.boolean(), false),
  byWeight: v.nullish(WeightRate, null),
  terms: v.object({ "seven-step": Terms, "five-step": Terms }),
});
export type Service = v.InferOutput<typeof Service>;
