import * as v from "valibot";
import { Id, line } from "../input/fields.ts";

export const IdParams = v.object({ id: Id });

/** The token of an order's link. */
export const LinkParams = v.object({ token: v.pipe(v.string(), v.regex(/^[\w-]+$/)) });

/** A key is the same quoted or bare. */
export const IdempotencyHeaders = v.looseObject({
  "idempotency-key": v.optional(
    v.pipe(
      line(255),
      v.transform((key) => key.replace(/^"(.*)"$/, "$1")),
    ),
  ),
});

/** The data of a route that only says that it is done. */
export const Nothing = v.null();
