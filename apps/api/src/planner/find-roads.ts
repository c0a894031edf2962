import type { Day } from "@hamper/domain/planner/day";
import type { Proposal } from "@hamper/domain/planner/proposal";
import { placesOf, straightRoads } from "@hamper/domain/planner/roads";
import type { RouteSettings } from "@hamper/domain/planner/route-settings";
import type { Config } from "../config.ts";
import { osrmRoads } from "./osrm-roads.ts";

/** Road times if there is a server for them, and straight lines if there is none or it fails. */
export async function findRoads(
  { osrmUrl }: Config,
  day: Day,
  settings: RouteSettings,
): Promise<Pick<Proposal, "roads" | "roadSource">> {
  const places = placesOf(day);
  const straight = straightRoads(places, settings);
  // OSRM refuses a table of one place.
  if (!osrmUrl || places.length < 2) return { roads: straight, roadSource: "straight" };
  try {
    return { roads: await osrmRoads(osrmUrl, places, straight), roadSource: "osrm" };
  } catch {
    return { roads: straight, roadSource: "fallback" };
  }
}
