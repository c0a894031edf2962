import { createHash } from "node:crypto";
import type { MapTiles } from "@hamper/domain/addresses/map-tiles";
import { openStreetMap } from "../../platform/config/address-environment.ts";

const stripeJs = "https://js.stripe.com https://*.js.stripe.com";
/** Stripe offers its Link wallet inside the card form. */
const link = "https://link.com https://*.link.com";
const cardForm = [
  `frame-src 'self' ${stripeJs} https://hooks.stripe.com ${link}`,
  `connect-src 'self' https://api.stripe.com ${link}`,
];

export type PageNeeds = { cards?: boolean; inlineScript?: string };

/** The Content-Security-Policy of a page. `frameAncestors` are the sites that may frame it; null is any. */
export function pagePolicy(
  frameAncestors: string | null,
  tiles: MapTiles = openStreetMap,
  { cards, inlineScript }: PageNeeds = {},
): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", inlineScript && hashOf(inlineScript), cards && stripeJs].filter(Boolean).join(" "),
    "style-src 'self' 'unsafe-inline'",
    `img-src 'self' data: blob: ${tileHosts(tiles)}${cards ? " https://*.link.com" : ""}`,
    ...(cards ? cardForm : []),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(frameAncestors ? [`frame-ancestors ${frameAncestors}`] : []),
  ].join("; ");
}

function hashOf(script: string): string {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}

/** Leaflet fills `{s}` with a subdomain. */
function tileHosts({ url }: MapTiles): string {
  return url.split("/", 3).join("/").replace("{s}", "*");
}
