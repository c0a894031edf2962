import { officeSlots } from "@hamper/domain/scheduling/office-slots";
import { eq } from "drizzle-orm";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { legs } from "../records/tables.ts";
import { findAvailability } from "./find-availability.ts";
import { findClashes } from "./find-clashes.ts";
import { hourLoads } from "./hour-loads.ts";

export function schedulingRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/availability", ({ caller, query }) =>
    findAvailability(installation, caller.partner, query),
  );

  api.handle("GET /api/office-slots", async ({ caller: { partner }, query: { leg, date } }) => {
    const loads = await hourLoads(installation.db, partner.id, eq(legs.date, date));
    return officeSlots(leg, date, { ...partner.settings, loads }, installation.now());
  });

  api.handle("GET /api/settings/clashes", ({ caller }) => findClashes(installation, caller));
}
