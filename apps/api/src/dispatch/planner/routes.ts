import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { proposeRoutes } from "./propose-routes.ts";
import { readPlannedDay } from "./read-planned-day.ts";
import { changeRouteSettings, routeSettingsOf } from "./route-settings.ts";
import { saveChange } from "./save-change.ts";
import { undoChange } from "./undo-change.ts";

export function plannerRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/planner/day", ({ caller, query }) =>
    readPlannedDay(installation, caller.partner, query),
  );

  api.handle("POST /api/planner/proposals", ({ caller, body }, reply) =>
    proposeRoutes(installation, caller.partner, body, () => reply.raw.destroyed),
  );

  api.handle("POST /api/planner/changes", ({ caller, body }) => saveChange(installation, caller, body));

  api.handle("POST /api/planner/changes/:id/undo", ({ caller, params }) =>
    undoChange(installation, caller, params.id),
  );

  api.handle("GET /api/planner/settings", ({ caller }) => routeSettingsOf(db, caller.partner.id));

  api.handle("PATCH /api/planner/settings", ({ caller, body }) =>
    changeRouteSettings(db, caller.partner.id, body),
  );
}
