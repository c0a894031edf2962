import type { Address } from "../addresses/address.ts";

/** Opens the phone's Google Maps, or its website. The flat number stays out: it only confuses the search. */
export function directionsUrl({ location, street, area }: Address): string {
  const destination = location
    ? `${location.lat},${location.lng}`
    : [street, area, "UAE"].filter(Boolean).join(", ");
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: "1", destination })}`;
}
