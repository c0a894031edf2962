import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { deleteService } from "./delete-service.ts";

export function catalogueRoutes(api: Api, { db }: Installation): void {
  api.handle("DELETE /api/settings/services/:id", ({ caller, params }) =>
    deleteService(db, caller.partner.id, params.id),
  );
}
