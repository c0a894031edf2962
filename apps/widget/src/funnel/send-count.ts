import type { Body } from "@hamper/domain/routes/call";
import { isPractice, pageOptions } from "../page-options.ts";
import { storefront } from "../storefront.ts";

/** The previews in Settings are one or the other. */
export function isCounted(): boolean {
  return !isPractice && !("preview" in pageOptions);
}

/** Nothing waits for it, and nothing comes of its failure. The API's client would add to the first screen. */
export function sendCount<Name extends "progress" | "unserved-areas">(
  name: Name,
  body: Body<`POST /api/funnel/${Name}`>,
): void {
  if (!isCounted()) return;
  fetch(`/api/funnel/${name}?partner=${storefront.slug}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    credentials: "omit",
    keepalive: true,
  })
    // An answer that is never read keeps its request open, and the host's page never comes to rest.
    .then((answer) => answer.text())
    .catch(() => {});
}
