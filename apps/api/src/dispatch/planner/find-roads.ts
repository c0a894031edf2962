import type { Day } from "@hamper/domain/planner/day";
import { placesOf, type Roads, straightRoads } from "@hamper/domain/planner/roads";
import { failureOf } from "../../customers/addresses/ask-map-server.ts";
import { reportFailure, reportSuccess } from "../../identity/service-reports/report-service.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { osrmRoads } from "./osrm-roads.ts";

/** The roads between a day's places, or null if there is no road server or it fails. */
export async function findRoads(
  installation: Installation,
  partnerId: string,
  day: Day,
): Promise<Roads | null> {
  const { osrmUrl } = installation.config;
  const places = placesOf(day);
  if (!osrmUrl) return null;
  const straight = straightRoads(places, day);
  // OSRM refuses a table of one place.
  if (places.length < 2) return straight;
  return osrmRoads(osrmUrl, places, straight).then(
    async (roads) => {
      await reportSuccess(installation, partnerId, "roads");
      return roads;
    },
    async (error) => {
      await reportFailure(installation, partnerId, "roads", failureOf(error));
      return null;
    },
  );
}
