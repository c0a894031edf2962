import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { applyPlan } from "./apply-plan.ts";
import { loadDay } from "./load-day.ts";
import { proposeRoutes } from "./propose-routes.ts";
import { changeRouteSettings, routeSettingsOf } from "./route-settings.ts";

export function plannerRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;

  api.handle("POST /api/planner/proposals", ({ caller, body }, reply) =>
    proposeRoutes(installation, caller.partner, body, () => reply.raw.destroyed),
  );

  api.handle(
    "GET /api/planner/fingerprint",
    async ({ caller, query }) => (await loadDay(db, caller.partner, query, now())).fingerprint,
  );

  api.handle("PUT /api/planner/plan", ({ caller, body }) => applyPlan(installation, caller, body));

  api.handle("GET /api/planner/settings", ({ caller }) => routeSettingsOf(db, caller.partner.id));

  api.handle("PATCH /api/planner/settings", ({ caller, body }) =>
    changeRouteSettings(db, caller.partner.id, body),
  );
}
