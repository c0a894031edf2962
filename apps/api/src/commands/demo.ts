import { join } from "node:path";
import type { Command } from "commander";
import { sql } from "drizzle-orm";
import { fillDemo } from "../demo/fill-demo.ts";
import { historyDays } from "../demo/sample-laundry.ts";
import { createApiKey } from "../identity/api-keys/api-keys.ts";
import { partnerNamed } from "../identity/partners/partner.ts";
import { installationOn } from "../open-installation.ts";
import { type Config, readConfig } from "../platform/config/config.ts";
import { withoutGivingWay } from "../platform/database/give-way.ts";
import { connectionTo } from "../platform/database/open-embedded.ts";
import { startPglite } from "../platform/database/start-pglite.ts";
import { makePrivateFolder } from "../platform/disk/data-directory.ts";
import type { Installation } from "../platform/installation/installation.ts";
import { newToken } from "../platform/secrets/tokens.ts";
import { serve } from "../server.ts";

export function demoCommand(program: Command): void {
  program
    .command("demo")
    .description("serve a sample laundry, made afresh in memory, to this machine only")
    .action(async () => {
      const config = demoConfig(process.env);
      process.stderr.write("Making a database…\n");
      await makePrivateFolder(config.dataDir);
      const connection = connectionTo(await startPglite({}));
      const installation = await installationOn(connection, config, newToken(), () => new Date());
      await fillQuickly(installation);
      const { key } = await createApiKey(
        installation,
        (await partnerNamed(installation.db, undefined)).id,
        "Demo",
      );
      await serve(installation);
      console.log(`

The demo is running. Everything in it is sample data, and starts afresh next time.

  Book:       ${config.origin}/v2
  Dashboard:  ${config.origin}/partner
  API key:    ${key}
`);
    });
}

/** Filling looks rows up by their keys, so one plan by index suits any values, however small a table still is. */
const whileFilling = {
  plan_cache_mode: "force_generic_plan",
  enable_seqscan: "off",
  synchronous_commit: "off",
};

async function fillQuickly(installation: Installation): Promise<void> {
  const { db } = installation;
  const settings = Object.entries(whileFilling);
  for (const [name, value] of settings) await db.execute(sql.raw(`set ${name} = ${value}`));
  await withoutGivingWay(() => fillDemo(installation, { onDay: drawProgress }));
  for (const [name] of settings) await db.execute(sql.raw(`reset ${name}`));
}

/** Takes no database, address or provider from the environment: the demo must never reach real ones. */
function demoConfig({ PORT, DATA_DIR, LOG_LEVEL }: NodeJS.ProcessEnv): Config {
  const config = readConfig({ PORT, DATA_DIR, LOG_LEVEL });
  return { ...config, demo: true, dataDir: join(config.dataDir, "demo") };
}

function drawProgress(day: number): void {
  const bar = "#".repeat(Math.round((20 * day) / historyDays)).padEnd(20, ".");
  process.stderr.write(`\rRunning a sample laundry up to today [${bar}] day ${day} of ${historyDays}`);
}
