import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { backUp } from "./back-up.ts";
import { backupName } from "./backup-shelf.ts";

export function backupRoutes(api: Api, installation: Installation): void {
  api.get("/api/backup", { config: { access: "all_data" } }, async ({ caller }, reply) => {
    // By way of a file, so that a slow download never holds the embedded database's one connection.
    const folder = await mkdtemp(join(tmpdir(), "hamper-download-"));
    reply.raw.once("close", () => rm(folder, { recursive: true, force: true }).catch(() => {}));
    const name = backupName({ databaseUrl: undefined }, installation.now());
    await backUp(installation, join(folder, name), caller.partner.id);
    return reply
      .type("application/gzip")
      .header("content-disposition", `attachment; filename="${name}"`)
      .send((await open(join(folder, name))).createReadStream());
  });
}
