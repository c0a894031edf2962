import type { Location } from "../areas/location.ts";

const degrees = String.raw`(-?\d{1,3}\.\d+)`;
/** In a Google Maps address the place itself comes after `!3d`, and what follows `@` is only the middle of the view. */
const spellings = [`!3d${degrees}!4d${degrees}`, String.raw`${degrees}\s*(?:[,،\s]|%2C)[\s+]*${degrees}`].map(
  (pattern) => new RegExp(pattern, "i"),
);

/** The pin in "25.0805, 55.1403", or in a link to a map that holds such a pair, as a location sent by WhatsApp does. */
export function readPin(text: string): Location | null {
  const found = spellings.map((spelling) => spelling.exec(text)).find(Boolean);
  return found ? roundPin({ lat: Number(found[1]), lng: Number(found[2]) }) : null;
}

export function writePin({ lat, lng }: Location): string {
  return `${lat}, ${lng}`;
}

/** Six decimals are a tenth of a metre. */
export function roundPin({ lat, lng }: Location): Location {
  return { lat: Number(lat.toFixed(6)), lng: Number(lng.toFixed(6)) };
}
