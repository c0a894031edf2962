import type { Command } from "commander";
import { dailyBackup } from "../edge/backups/daily-backup.ts";
import { removeAbandonedDownloads } from "../edge/backups/download-folders.ts";
import { readConfig } from "../platform/config/config.ts";
import { scheduledOptions } from "../platform/jobs/schedule-job.ts";
import { serve, startUpMessage } from "../server.ts";
import { checkSecret } from "./check-secret.ts";
import { describeDatabase, openToServe } from "./find-database.ts";

export function serveCommand(program: Command): void {
  program
    .command("serve")
    .description("migrate the database, then serve the widget, the dashboard and the API")
    .action(async () => {
      const config = readConfig(process.env);
      const installation = await openToServe(config);
      await checkSecret(installation).catch(async (error) => {
        await installation.close();
        throw error;
      });
      await removeAbandonedDownloads();
      await serve(installation);
      // A host who has just named a second place learns at once whether it works.
      if (config.backupCopy)
        await installation.queue.send(dailyBackup.name, null, scheduledOptions(dailyBackup.name));
      console.log(await startUpMessage(installation, describeDatabase(config)));
    });
}
