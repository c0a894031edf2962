import { byOwnDate } from "@hamper/domain/scheduling/by-own-date";
import { officeSlots } from "@hamper/domain/scheduling/office-slots";
import { addDays } from "@hamper/domain/time/dubai-time";
import { between } from "drizzle-orm";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { legs } from "../records/tables.ts";
import { findAvailability } from "./find-availability.ts";
import { findClashes } from "./find-clashes.ts";
import { hourLoads } from "./hour-loads.ts";

export function schedulingRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/availability", async ({ caller, query }) => {
    const byEvening = await findAvailability(installation, caller.partner, query);
    return query.by === "evening" ? byEvening : byOwnDate(byEvening);
  });

  api.handle("GET /api/office-slots", async ({ caller: { partner }, query: { leg, date } }) => {
    const loads = await hourLoads(installation.db, partner.id, between(legs.date, date, addDays(date, 1)));
    return officeSlots(leg, date, { ...partner.settings, loads }, installation.now());
  });

  api.handle("GET /api/settings/clashes", ({ caller }) => findClashes(installation, caller));
}
