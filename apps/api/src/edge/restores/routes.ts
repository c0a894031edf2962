import { success, successSchema } from "@hamper/domain/answer";
import { Restore, RestoreCheck } from "@hamper/domain/backups/restore";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { checkRestore } from "./check-restore.ts";
import { latestRestore } from "./latest-restore.ts";

export function restoreRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const response = { 200: successSchema(v.nullable(Restore)) };

  api.get("/api/restore", { config: { access: "office" }, schema: { response } }, async ({ caller }) =>
    success(await latestRestore(db, caller.partner)),
  );

  api.put(
    "/api/restore/check",
    { config: { access: "all_data" }, schema: { body: RestoreCheck, response } },
    async ({ caller, body }) => {
      await checkRestore(installation, caller, body);
      return success(await latestRestore(db, caller.partner));
    },
  );
}
