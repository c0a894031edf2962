import { type FileHandle, open, rm } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { rootCause } from "../../platform/database/failures.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { backUp } from "./back-up.ts";
import { newDownloadFolder } from "./download-folders.ts";
import { backupName } from "./saved-backups.ts";

export function backupRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/backup", async ({ caller }, reply) => {
    const file = await namelessBackup(installation, caller.partner.id).catch((error) => {
      throw rootCause(error).code === "ENOSPC"
        ? new Refusal("unavailable", m.backup_trouble_disk_full())
        : error;
    });
    const name = backupName({ databaseUrl: undefined }, installation.now());
    return reply
      .type("application/gzip")
      .header("content-disposition", `attachment; filename="${name}"`)
      .send(file.createReadStream());
  });
}

/** A file, so that a slow download never holds the database. It is removed once open, and so goes with its reader. */
async function namelessBackup(installation: Installation, partnerId: string): Promise<FileHandle> {
  const folder = await newDownloadFolder();
  try {
    await backUp(installation, join(folder, "backup.gz"), partnerId);
    return await open(join(folder, "backup.gz"));
  } finally {
    await rm(folder, { recursive: true, force: true }).catch(() => {});
  }
}
