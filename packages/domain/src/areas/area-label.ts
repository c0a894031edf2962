import { m } from "@hamper/messages";
import type { Area } from "./area.ts";
import { emirateNames } from "./emirates.ts";

/** "Al Nahda, Sharjah": what an address keeps, since emirates share names. `findArea` reads it back. */
export function areaLabel({ name, emirate }: Pick<Area, "name" | "emirate">): string {
  return m.area_in_emirate({ area: name, emirate: emirateNames[emirate].name });
}
