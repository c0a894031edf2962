import * as v from "valibot";
import { actorKinds } from "../people/actor.ts";

export const OptInChange = v.object({ optedIn: v.boolean() });

/** One answer that a customer gave, or that was taken down for them. */
const OptInRecord = v.object({
  ...OptInChange.entries,
  /** The laundry's name when they were asked. */
  businessName: v.string(),
  at: v.string(),
  /** `name` is the person's or the API key's; a customer has none. */
  actor: v.object({ kind: v.picklist(actorKinds), name: v.nullable(v.string()) }),
});

/** Whether a phone number takes the laundry's order messages by WhatsApp. */
export const WhatsappOptIn = v.object({
  ...OptInChange.entries,
  /** The laundry sends something by WhatsApp, and this order has a say. */
  offered: v.boolean(),
  /** Newest first. */
  records: v.array(OptInRecord),
});
export type WhatsappOptIn = v.InferOutput<typeof WhatsappOptIn>;
