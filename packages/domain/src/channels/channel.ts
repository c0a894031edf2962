import * as v from "valibot";
import { line, maxNameLength, required } from "../input/fields.ts";

export const ChannelName = required(line(maxNameLength));

/** An outside firm, such as a marketplace. Its keys and webhooks reach only the orders that it placed. */
export const NamedChannel = v.object({ id: v.string(), name: v.string() });
export type NamedChannel = v.InferOutput<typeof NamedChannel>;
