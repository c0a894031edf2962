import * as v from "valibot";
import { line, maxNameLength } from "../input/fields.ts";

/** Where a question about prices or days is asked for. With neither part, the answer is the general one. */
export const ZoneQuery = v.object({
  area: v.optional(v.pipe(line(maxNameLength), v.description("As in an address: Al Barsha, Dubai."))),
  zone: v.optional(
    v.pipe(line(40), v.description("A zone's id, which counts unless a listed area is named.")),
  ),
});
export type ZoneQuery = v.InferOutput<typeof ZoneQuery>;
