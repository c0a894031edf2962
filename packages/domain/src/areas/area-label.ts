import { m } from "@hamper/messages";
import { nameIn } from "../language/name-in.ts";
import type { Area } from "./area.ts";
import { emirateNames } from "./emirates.ts";

/** "Al Nahda, Sharjah": what an address keeps, since emirates share names. `findArea` reads it back. */
export function areaLabel(area: Pick<Area, "name" | "nameAr" | "emirate">): string {
  return m.area_in_emirate({ area: nameIn(area), emirate: nameIn(emirateNames[area.emirate]) });
}
