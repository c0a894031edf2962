import { m } from "@hamper/messages";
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
  nameAr: v.optional(line(maxNameLength), ""),
  description: v.optional(line(300), ""),
  descriptionAr: v.optional(line(300), ""),
  icon: v.optional(v.picklist(serviceIcons), "sparkles"),
  tags: v.optional(listOf(line(40), 8), []),
  tagsAr: v.optional(listOf(line(40), 8), []),
  extraTag: v.optional(line(40), ""),
  extraTagAr: v.optional(line(40), ""),
  note: v.optional(line(300), ""),
  noteAr: v.optional(line(300), ""),
  hidden: v.optional(v.boolean(), false),
  /** Counts only in a flow where the turnaround is one day. */
  sameDay: v.optional(v.boolean(), true),
  byWeight: v.nullish(WeightRate, null),
  terms: v.object({ "seven-step": Terms, "five-step": Terms }),
});
export type Service = v.InferOutput<typeof Service>;

const maxServices = 50;

/** In the order that customers see. */
export const Catalogue = v.pipe(
  listOf(Service, maxServices),
  v.check(
    (services) => new Set(services.map(({ id }) => id)).size === services.length,
    () => m.service_id_repeated(),
  ),
  v.check(
    (services) => services.some(({ hidden }) => !hidden),
    () => m.settings_service_none_shown(),
  ),
);

export const NewService = v.omit(Service, ["id"]);
export type NewService = v.InferOutput<typeof NewService>;

/** `position` moves the service; the first is 0. */
export const ServicePatch = v.strictObject({
  ...v.partial(NewService).entries,
  position: v.optional(wholeNumber(0, maxServices - 1)),
});
export type ServicePatch = v.InferOutput<typeof ServicePatch>;
