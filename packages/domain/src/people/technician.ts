import * as v from "valibot";
import { MobileOrLandline } from "../customers/contact.ts";
import { line, maxNameLength, required } from "../input/fields.ts";

/** `rating` is the unrounded mean of their `reviews`, or null while they have none. */
export const Technician = v.object({
  id: v.string(),
  name: v.string(),
  phone: v.string(),
  active: v.boolean(),
  rating: v.nullable(v.number()),
  reviews: v.number(),
});
export type Technician = v.InferOutput<typeof Technician>;

const Name = required(line(maxNameLength));

export const NewTechnician = v.object({ name: Name, phone: MobileOrLandline });
export type NewTechnician = v.InferOutput<typeof NewTechnician>;

export const TechnicianChanges = v.strictObject({
  name: v.optional(v.unwrap(Name)),
  phone: v.optional(v.unwrap(MobileOrLandline)),
  active: v.optional(v.boolean()),
});
export type TechnicianChanges = v.InferOutput<typeof TechnicianChanges>;

/** A deactivation frees the stops that were not started. Those under way wait for the office to reassign. */
export const ChangedTechnician = v.object({
  ...Technician.entries,
  stopsFreed: v.number(),
  stopsUnderWay: v.number(),
});
export type ChangedTechnician = v.InferOutput<typeof ChangedTechnician>;
