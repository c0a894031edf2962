import * as v from "valibot";
import { line, maxNameLength, required } from "../input/fields.ts";

export const ChannelName = required(line(maxNameLength));

/** An outside firm, such as a marketplace. Its keys and webhooks reach only the orders that it placed. */
export const NamedChannel = v.object({ id: v.string(), name: v.string() });
export type NamedChannel = v.InferOutput<typeof NamedChannel>;

export const SalesChannel = v.object({
  ...NamedChannel.entries,
  /** Whether Hamper writes to the customers of its orders. */
  messagesCustomers: v.boolean(),
});
export type SalesChannel = v.InferOutput<typeof SalesChannel>;

export const ChannelPatch = v.strictObject({
  name: v.optional(ChannelName),
  messagesCustomers: v.optional(v.boolean()),
});
export type ChannelPatch = v.InferOutput<typeof ChannelPatch>;

/** Some channels tell their customers everything themselves, and want no second voice. */
export function isToldByChannel({ channel }: { channel: SalesChannel | null }): boolean {
  return channel?.messagesCustomers === false;
}
