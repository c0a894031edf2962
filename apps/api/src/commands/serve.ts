import type { Command } from "commander";
import { readConfig } from "../config.ts";
import { serve, welcome } from "../server.ts";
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
      await serve(installation);
      console.log(await welcome(installation, describeDatabase(config)));
    });
}
