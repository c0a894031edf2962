import * as v from "valibot";
import { line, maxNameLength, required } from "../input/fields.ts";

export const NewApiKey = v.object({ name: required(line(maxNameLength)) });

/** `prefix` is the start of the key, enough to recognise it. */
export const ApiKey = v.object({
  id: v.string(),
  name: v.string(),
  prefix: v.string(),
  createdAt: v.string(),
});
export type ApiKey = v.InferOutput<typeof ApiKey>;

/** The only answer that holds the key itself. */
export const CreatedApiKey = v.object({ ...ApiKey.entries, key: v.string() });
export type CreatedApiKey = v.InferOutput<typeof CreatedApiKey>;
