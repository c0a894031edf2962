import type { Area } from "../areas/area.ts";
import { areasNamed } from "../areas/find-area.ts";
import type { Address } from "./address.ts";
import { kmToArea } from "./nearest-area.ts";

/** Areas have a centre but no outline. Any pin this close belongs to its area, and none beyond the second. */
const nearKm = 5;
const farKm = 30;

export type FarPin = { area: Area; km: number };

/**
 * A pin that is probably not in the area that its address names: the technician follows the pin. Between the two
 * distances the area may simply be large, so there another must be less than half as far away.
 */
export function farPin(
  areas: readonly Area[],
  { area: name, location }: Pick<Address, "area" | "location">,
): FarPin | null {
  if (!location) return null;
  const [named] = areasNamed(areas, name)
    .map((area) => ({ area, km: kmToArea(area, location) }))
    .toSorted((a, b) => a.km - b.km);
  if (!named || named.km <= nearKm) return null;
  return named.km > farKm || areas.some((other) => kmToArea(other, location) < named.km / 2) ? named : null;
}
