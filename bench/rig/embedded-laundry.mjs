import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fillDemo } from "../../apps/api/src/demo/fill-demo.ts";
import { installationOn } from "../../apps/api/src/open-installation.ts";
import { readConfig } from "../../apps/api/src/platform/config/config.ts";
import { openEmbedded } from "../../apps/api/src/platform/database/open-embedded.ts";
import { startPglite } from "../../apps/api/src/platform/database/start-pglite.ts";
import { databaseFolder } from "../../apps/api/src/platform/disk/data-directory.ts";
import { paths } from "../../apps/api/src/platform/disk/paths.ts";
import { appSecret, pastOrders } from "./laundries.mjs";

/** A year at 150 a day. */
const embeddedOrders = 54_000;

const cache = join(tmpdir(), "hamper-bench-embedded");

/** A data directory of this run's own, holding the demo and its past. The original is kept until the schema changes. */
export async function embeddedLaundry() {
  const original = join(cache, recipeHash());
  if (!existsSync(original)) {
    console.error(`Making ${embeddedOrders.toLocaleString("en")} orders, once…`);
    rmSync(cache, { recursive: true, force: true });
    await withEmbedded(join(cache, "unfinished"), { durable: false }, fillDemo);
    await addPast(join(cache, "unfinished"));
    renameSync(join(cache, "unfinished"), original);
  }
  const copy = mkdtempSync(join(tmpdir(), "hamper-bench-copy-"));
  process.once("exit", () => rmSync(copy, { recursive: true, force: true }));
  cpSync(original, copy, { recursive: true });
  return copy;
}

export async function withEmbedded(dataDir, options, work) {
  const config = readConfig({ DATA_DIR: dataDir, APP_SECRET: appSecret, PORT: "0" });
  const installation = await installationOn(
    await openEmbedded(dataDir, options),
    config,
    appSecret,
    () => new Date(),
  );
  try {
    return await work(installation);
  } finally {
    await installation.close();
  }
}

function recipeHash() {
  const migrations = readdirSync(paths.migrations).filter((name) => name.endsWith(".sql"));
  const files = [pastOrders, ...migrations.map((name) => join(paths.migrations, name))];
  const recipe = files.map((file) => readFileSync(file, "utf8")).join("");
  return createHash("sha256").update(recipe).digest("hex").slice(0, 16);
}

/** Runs the script as psql would. `\gexec` ends a query whose rows are statements. */
async function addPast(dataDir) {
  const client = await startPglite({ dataDir: databaseFolder(dataDir) });
  await client.exec(`update partners set settings = settings || '{"stopsPerHour": null}'`);
  const script = readFileSync(pastOrders, "utf8").replaceAll(":orders", embeddedOrders);
  for (const [index, part] of script.split(/^(.*)\\gexec$/m).entries()) {
    const results = await client.exec(part, { rowMode: "array" });
    if (index % 2 === 1) for (const [statement] of results[0].rows) await client.exec(statement);
  }
  await client.close();
}
