import { success, successSchema } from "@hamper/domain/answer";
import { Availability, AvailabilityQuery } from "@hamper/domain/scheduling/availability";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { findAvailability } from "./find-availability.ts";

export function schedulingRoutes(api: Api, installation: Installation): void {
  api.get(
    "/api/availability",
    {
      config: { access: "public" },
      schema: { querystring: AvailabilityQuery, response: { 200: successSchema(Availability) } },
    },
    async ({ caller, query }) => success(await findAvailability(installation, caller.partner, query)),
  );
}
