import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { progressOf } from "./progress.ts";

export function importRoutes(api: Api, { db }: Installation): void {
  api.handle("GET /api/imports/:id", ({ caller, params }) =>
    progressOf(db, { partnerId: caller.partner.id, id: params.id }),
  );
}
