import { m } from "@hamper/messages";
import * as v from "valibot";
import { ChannelName, NamedChannel } from "../channels/channel.ts";
import { line, maxNameLength, required } from "../input/fields.ts";
import { scopes } from "./scopes.ts";

/** Null is full access, which includes whatever the API gains later. */
const Scopes = v.nullable(
  v.pipe(
    v.array(v.picklist(scopes)),
    v.nonEmpty(() => m.keys_scopes_required()),
    v.transform((chosen) => scopes.filter((scope) => chosen.includes(scope))),
  ),
);

export const NewApiKey = v.strictObject({
  name: required(line(maxNameLength)),
  scopes: v.optional(Scopes, null),
  /** A name that is new adds the channel. */
  channel: v.nullish(ChannelName, null),
});
export type NewApiKey = v.InferOutput<typeof NewApiKey>;

/** `prefix` is the start of the key, enough to recognise it. */
export const ApiKey = v.object({
  id: v.string(),
  name: v.string(),
  prefix: v.string(),
  scopes: Scopes,
  channel: v.nullable(NamedChannel),
  createdAt: v.string(),
  lastUsedAt: v.nullable(v.string()),
});
export type ApiKey = v.InferOutput<typeof ApiKey>;

/** The only answer that holds the key itself. */
export const CreatedApiKey = v.object({ ...ApiKey.entries, key: v.string() });
export type CreatedApiKey = v.InferOutput<typeof CreatedApiKey>;
