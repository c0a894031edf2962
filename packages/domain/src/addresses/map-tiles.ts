import * as v from "valibot";

/** Where every map gets its tiles: a Leaflet template, and the credit (never HTML) that must stay visible. */
export const MapTiles = v.object({ url: v.string(), attribution: v.string() });
export type MapTiles = v.InferOutput<typeof MapTiles>;

export type AttributionPart = { text: string; href?: string };

const openStreetMapLicence = "https://www.openstreetmap.org/copyright";
const links = /\[([^[\]]+)\]\((https?:\/\/[^\s()]+)\)|OpenStreetMap/g;

/** The credit as text and links: "OpenStreetMap" leads to its licence, and `[name](https://…)` to that address. */
export function attributionParts(attribution: string): AttributionPart[] {
  const parts: AttributionPart[] = [];
  let read = 0;
  for (const { 0: whole, 1: name, 2: href, index } of attribution.matchAll(links)) {
    parts.push({ text: attribution.slice(read, index) });
    parts.push({ text: name ?? whole, href: href ?? openStreetMapLicence });
    read = index + whole.length;
  }
  return [...parts, { text: attribution.slice(read) }].filter(({ text }) => text);
}
