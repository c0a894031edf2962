import type { Area } from "./area.ts";
import { areasNamed } from "./find-area.ts";
import { searchAreas } from "./search-areas.ts";

/** The listed areas that someone's words may mean, if the laundry serves none of them. Else null. */
export function unservedMatches(areas: readonly Area[], text: string): Area[] | null {
  const named = areasNamed(areas, text.trim());
  const meant = named.length > 0 ? named : searchAreas(areas, text);
  return meant.some(({ served }) => served) ? null : meant;
}
