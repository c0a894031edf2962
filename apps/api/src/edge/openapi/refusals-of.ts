import type { RefusalCode } from "@hamper/domain/refusal";
import { hasKeyInBody, isAnsweredOnce } from "@hamper/domain/routes/once";
import { isOpenToChannels, type Route } from "@hamper/domain/routes/route";
import type { RouteName } from "@hamper/domain/routes/routes";
import { ownRefusals, type Refusals } from "./own-refusals.ts";

/** Every code that a call can answer with, and when. Most follow from its declaration. */
export function refusalsOf(name: RouteName, route: Route): [RefusalCode, string][] {
  const { access, scope, params, query, headers, body, upload } = route;
  const writes = !name.startsWith("GET");
  const isOnce = isAnsweredOnce(name, route) && !hasKeyInBody(route);
  const takes = (field: string): boolean => field in ((body as { entries?: object })?.entries ?? {});
  const when = (applies: unknown, refusals: Refusals): Refusals => (applies ? refusals : {});

  const refusals: Refusals = {
    ...when(writes || query || headers, { invalid: "Something sent is missing or wrong. `field` names it." }),
    ...when(params, { malformed: "The address cannot be read." }),
    ...when(writes, { malformed: "The address or the body cannot be read." }),
    unauthenticated: `The key is ${access === "public" ? "" : "missing, "}unknown or revoked.`,
    ...when(scope, { forbidden: "The key lacks the scope, or may not do this." }),
    ...when(!isOpenToChannels(route), { forbidden: "The key is a channel's, or lacks the scope." }),
    ...when(access === "public", {
      not_found: "Without a key: no laundry has this `partner` slug.",
      rate_limited: "Without a key: too many calls. Wait `Retry-After` seconds.",
    }),
    ...when(params, { not_found: "There is no such thing, or it is not this key's to see." }),
    ...when(takes("was"), { field_clash: "Someone else has changed a field of `was`. See `clashes`." }),
    ...when(isOnce, { answer_lost: "The first try was cut off, and may have been saved. Read it again." }),
    ...when(writes, {
      too_large: `The ${upload ? "file" : "body"} is too large.`,
      unsupported_media_type: upload ? "The file is not of a kind that is taken." : "The body is not JSON.",
      idempotency_mismatch: "This idempotency key was used for another request.",
    }),
    internal: "A fault of ours. Try again, with the same idempotency key.",
    unavailable: "The server cannot do this just now. Try again, with the same idempotency key.",
    ...ownRefusals[name],
  };
  return Object.entries(refusals) as [RefusalCode, string][];
}
