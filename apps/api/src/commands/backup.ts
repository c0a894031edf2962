import type { Command } from "commander";
import { restoreBackup } from "../backups/restore-backup.ts";
import { writeBackup } from "../backups/write-backup.ts";
import { withInstallation } from "./with-installation.ts";

export function backupCommands(program: Command): void {
  program
    .command("backup <file>")
    .description("write everything in the database to one file")
    .action((file: string) =>
      withInstallation(
        "Download the laundry's data in the dashboard, under Business Settings, or take the daily backup from its backups folder.",
        async (installation) => {
          await writeBackup(installation, file);
          console.log(`Backed up to ${file}.`);
        },
      ),
    );

  program
    .command("restore <file>")
    .description("load a backup into a database that holds no orders")
    .option("--without-credentials", "leave out what was encrypted under a lost APP_SECRET")
    .action((file: string, options: { withoutCredentials?: boolean }) =>
      withInstallation("Stop it first: the dashboard cannot restore.", async (installation) => {
        console.log(`Restored ${file}. Orders: ${await restoreBackup(installation, file, options)}.`);
      }),
    );
}
