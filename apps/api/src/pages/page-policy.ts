import type { MapTiles } from "@hamper/domain/addresses/map-tiles";
import { openStreetMap } from "../addresses/environment.ts";

/** The Content-Security-Policy of a page. `frameAncestors` are the sites that may frame it; null is any. */
export function pagePolicy(frameAncestors: string | null, tiles: MapTiles = openStreetMap): string {
  return [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    `img-src 'self' data: blob: ${tileHosts(tiles)}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(frameAncestors ? [`frame-ancestors ${frameAncestors}`] : []),
  ].join("; ");
}

/** Leaflet fills `{s}` with a subdomain. */
function tileHosts({ url }: MapTiles): string {
  return url.split("/", 3).join("/").replace("{s}", "*");
}
