import { success, successSchema } from "@hamper/domain/answer";
import { Clash } from "@hamper/domain/partners/clash";
import { Availability, AvailabilityQuery } from "@hamper/domain/scheduling/availability";
import { OfficeSlot, OfficeSlotQuery, officeSlots } from "@hamper/domain/scheduling/office-slots";
import { eq } from "drizzle-orm";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { legs } from "../records/tables.ts";
import { findAvailability } from "./find-availability.ts";
import { findClashes } from "./find-clashes.ts";
import { hourLoads } from "./hour-loads.ts";

export function schedulingRoutes(api: Api, installation: Installation): void {
  api.get(
    "/api/availability",
    {
      config: { access: "public" },
      schema: { querystring: AvailabilityQuery, response: { 200: successSchema(Availability) } },
    },
    async ({ caller, query }) => success(await findAvailability(installation, caller.partner, query)),
  );

  api.get(
    "/api/office-slots",
    {
      config: { access: "office" },
      schema: { querystring: OfficeSlotQuery, response: { 200: successSchema(v.array(OfficeSlot)) } },
    },
    async ({ caller: { partner }, query: { leg, date } }) => {
      const loads = await hourLoads(installation.db, partner.id, eq(legs.date, date));
      return success(officeSlots(leg, date, { ...partner.settings, loads }, installation.now()));
    },
  );

  api.get(
    "/api/settings/clashes",
    { config: { access: "settings" }, schema: { response: { 200: successSchema(v.array(Clash)) } } },
    async ({ caller }) => success(await findClashes(installation, caller.partner)),
  );
}
