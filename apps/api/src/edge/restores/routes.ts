import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { checkRestore } from "./check-restore.ts";
import { latestRestore } from "./latest-restore.ts";

export function restoreRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/restore", ({ caller }) => latestRestore(db, caller.partner));

  api.handle("PUT /api/restore/check", async ({ caller, body }) => {
    await checkRestore(installation, caller, body);
    return latestRestore(db, caller.partner);
  });
}
