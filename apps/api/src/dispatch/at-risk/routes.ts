import { stopsAtRisk } from "@hamper/domain/planner/stops-at-risk";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { loadDay } from "../planner/load-day.ts";

export function atRiskRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/stops-at-risk", async ({ caller: { partner } }) => {
    const now = installation.now();
    const { day } = await loadDay(installation.db, partner, workingDayAt(partner.settings, now), now);
    return stopsAtRisk(day);
  });
}
