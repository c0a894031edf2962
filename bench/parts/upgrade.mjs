import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { builtCommand } from "../../apps/api/src/testing/command.ts";
import { moreOrders } from "../../apps/api/src/testing/format-1/more-orders.ts";
import { emptyEnvironment, storeFormat1 } from "../../apps/api/src/testing/format-1/store.ts";
import { psql } from "../rig/laundries.mjs";
import { printTable } from "../rig/report.mjs";

const runs = process.env.UPGRADES ?? "postgres:100000,postgres:1000000,embedded:100000";

/** From the start of the built command on format 1's database until it says that the database is upgraded. */
export async function upgrade(postgres) {
  const rows = [];
  for (const [database, count] of runs.split(",").map((run) => run.split(":"))) {
    if (!["postgres", "embedded"].includes(database) || !(count > 35))
      throw new Error("UPGRADES is a list such as postgres:1000000,embedded:100000");
    const orders = Number(count).toLocaleString("en");
    const env = await emptyEnvironment(database === "postgres" ? postgres.url : "");
    try {
      console.error(`Making ${orders} orders in format 1…`);
      await storeFormat1(env, moreOrders(count, { withHistory: database === "embedded" }));
      if (env.DATABASE_URL) for (const settle of ["vacuum", "checkpoint"]) psql(env.DATABASE_URL, settle);
      rows.push({
        Database: database,
        Orders: orders,
        ...(await timeUpgrade({ ...env, DAILY_BACKUP: "false" })),
      });
    } finally {
      rmSync(env.DATA_DIR, { recursive: true });
      if (env.DATABASE_URL) psql(postgres.url, `drop database ${env.DATABASE_URL.split("/").at(-1)} (force)`);
    }
  }
  printTable(rows);
}

async function timeUpgrade(env) {
  const startedAt = performance.now();
  const command = spawn(process.execPath, [builtCommand, "key", "create"], { env });
  const closed = once(command, "close");
  const said = [];
  for await (const line of createInterface(command.stderr)) {
    said.push({ line, seconds: (performance.now() - startedAt) / 1000 });
    console.error(`${said.at(-1).seconds.toFixed(1).padStart(6)} s  ${line}`);
  }
  if ((await closed)[0] !== 0) throw new Error("The upgrade failed");

  const when = (words) => said.find(({ line }) => words.test(line)).seconds;
  const backfills = said.findLast(({ line }) => /^Upgrading (invoices|orders|payments)/.test(line))?.seconds;
  const [backup, total] = [when(/^Upgrading|upgraded/), when(/upgraded/)];
  return {
    "Start and backup": `${backup.toFixed(1)} s`,
    Rows: `${((backfills ?? backup) - backup).toFixed(1)} s`,
    Indexes: `${(total - (backfills ?? backup)).toFixed(1)} s`,
    Total: `${total.toFixed(1)} s`,
  };
}
