import type { Day } from "@hamper/domain/planner/day";
import type { Proposal } from "@hamper/domain/planner/proposal";
import { placesOf, straightRoads } from "@hamper/domain/planner/roads";
import type { RouteSettings } from "@hamper/domain/planner/route-settings";
import { failureOf } from "../../customers/addresses/ask-map-server.ts";
import { reportFailure, reportSuccess } from "../../identity/service-reports/report-service.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { osrmRoads } from "./osrm-roads.ts";

/** Road times if there is a server for them, and straight lines if there is none or it fails. */
export async function findRoads(
  installation: Installation,
  partnerId: string,
  day: Day,
  settings: RouteSettings,
): Promise<Pick<Proposal, "roads" | "roadSource">> {
  const { osrmUrl } = installation.config;
  const places = placesOf(day);
  const straight = straightRoads(places, settings);
  // OSRM refuses a table of one place.
  if (!osrmUrl || places.length < 2) return { roads: straight, roadSource: "straight" };
  return osrmRoads(osrmUrl, places, straight).then(
    async (roads) => {
      await reportSuccess(installation, partnerId, "roads");
      return { roads, roadSource: "osrm" };
    },
    async (error) => {
      await reportFailure(installation, partnerId, "roads", failureOf(error));
      return { roads: straight, roadSource: "fallback" };
    },
  );
}
