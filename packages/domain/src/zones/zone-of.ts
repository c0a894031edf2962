import type { Area } from "../areas/area.ts";
import { areasNamed } from "../areas/find-area.ts";
import type { Zone } from "./zone.ts";

/**
 * The zone of the area that this text names, or null where the general terms apply: for an area in no zone, and
 * for text that names none, or several in different zones. An order whose area has since been renamed or removed
 * stays in the zone `earlierId`.
 */
export function zoneOf(
  zones: readonly Zone[],
  areas: readonly Area[],
  text = "",
  earlierId?: string,
): Zone | null {
  const ids = areasNamed(areas, text.trim()).map(({ zoneId }) => zoneId);
  return zones.find(({ id }) => (ids.length > 0 ? ids.every((one) => one === id) : id === earlierId)) ?? null;
}
