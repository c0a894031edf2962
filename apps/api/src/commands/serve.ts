import type { Command } from "commander";
import { readConfig } from "../config.ts";
import { openInstallation } from "../installation.ts";
import { serve, welcome } from "../server.ts";

export function serveCommand(program: Command): void {
  program
    .command("serve")
    .description("migrate the database, then serve the widget, the dashboard and the API")
    .action(async () => {
      const installation = await openInstallation(readConfig(process.env));
      await serve(installation);
      console.log(await welcome(installation));
    });
}
