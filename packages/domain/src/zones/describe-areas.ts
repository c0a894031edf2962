import { m } from "@hamper/messages";
import type { Area } from "../areas/area.ts";
import { emirateNames, emirates } from "../areas/emirates.ts";
import { formatList } from "../language/format-list.ts";
import { nameIn } from "../language/name-in.ts";

const named = 3;

/** "All of Sharjah, Al Barsha, Al Furjan and 12 more", for some of a list's areas. */
export function describeAreas(some: readonly Area[], all: readonly Area[]): string {
  const countIn = (areas: readonly Area[], emirate: string): number =>
    areas.filter((area) => area.emirate === emirate).length;
  const whole = emirates.filter((one) => countIn(some, one) > 1 && countIn(some, one) === countIn(all, one));
  const rest = some.filter(({ emirate }) => !whole.includes(emirate));
  const areas = formatList([
    ...whole.map((emirate) => m.zone_whole_emirate({ emirate: nameIn(emirateNames[emirate]) })),
    ...rest.slice(0, named).map((area) => nameIn(area)),
  ]);
  return rest.length > named ? m.zone_areas_and_more({ areas, count: rest.length - named }) : areas;
}
