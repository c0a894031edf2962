import type { Area } from "../areas/area.ts";
import type { Location } from "../customers/address.ts";

const kmPerDegree = 111;
const maxKm = 5;

/** Areas have a centre but no outline, so this is a guess for the customer to correct. Null if none is near. */
export function nearestArea(areas: readonly Area[], { lat, lng }: Location): Area | null {
  const narrowing = Math.cos((lat * Math.PI) / 180);
  const kmTo = ({ latitude, longitude }: Area): number =>
    kmPerDegree * Math.hypot(latitude - lat, (longitude - lng) * narrowing);
  return areas.filter((area) => kmTo(area) <= maxKm).sort((a, b) => kmTo(a) - kmTo(b))[0] ?? null;
}
