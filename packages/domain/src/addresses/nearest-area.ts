import type { Area } from "../areas/area.ts";
import type { Location } from "../areas/location.ts";

const kmPerDegree = 111;
const maxKm = 5;
const clearLead = 1.5;

/** Areas have a centre but no outline, so a spot between two of them, or far from all, is given none. */
export function nearestArea(areas: readonly Area[], location: Location): Area | null {
  const kmTo = (area: Area): number => kmToArea(area, location);
  const [nearest, next] = areas.toSorted((a, b) => kmTo(a) - kmTo(b));
  if (!nearest || kmTo(nearest) > maxKm) return null;
  return next && kmTo(next) < clearLead * kmTo(nearest) ? null : nearest;
}

/** To its centre, in a straight line. */
export function kmToArea({ latitude, longitude }: Area, { lat, lng }: Location): number {
  const narrowing = Math.cos((lat * Math.PI) / 180);
  return kmPerDegree * Math.hypot(latitude - lat, (longitude - lng) * narrowing);
}
