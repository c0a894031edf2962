import { wholeSettings } from "../../identity/partners/whole-settings.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { deleteService } from "./delete-service.ts";

export function catalogueRoutes(api: Api, { db }: Installation): void {
  api.handle("DELETE /api/settings/services/:id", async ({ caller, params, query }) =>
    wholeSettings(db, { caller, query }, await deleteService(db, caller.partner.id, params.id)),
  );
}
