import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { dailyBackup } from "../../apps/api/src/edge/backups/daily-backup.ts";
import { startServer } from "../../apps/api/src/testing/command.ts";
import { clientOf, millisecondsOf, newBooking } from "../rig/client.mjs";
import { embeddedLaundry, withEmbedded } from "../rig/embedded-laundry.mjs";
import { appSecret, credentials } from "../rig/laundries.mjs";
import * as work from "../rig/long-work.mjs";
import { memoryDuring } from "../rig/memory.mjs";
import { median, percentile, printTable, verdict } from "../rig/report.mjs";
import { mailStall } from "./mail-stall.mjs";

const pauseMs = 50;
const fiveTimes = { text: "5 times", limitMs: (usual) => 5 * usual };
const oneSecond = { text: "1 s", limitMs: () => 1000 };
const twoSeconds = { text: "2 s", limitMs: () => 2000 };

/** How long a booking waits, on the embedded database, while the server does each kind of long work. */
export async function stalls() {
  const dataDir = await embeddedLaundry();
  const headers = await withEmbedded(dataDir, {}, async (installation) => {
    await installation.queue.send(dailyBackup.name);
    return credentials(installation);
  });
  const server = await startServer({ DATA_DIR: dataDir, APP_SECRET: appSecret }, ["serve"], undefined, []);
  try {
    printTable(await measure(server, headers, dataDir));
  } finally {
    await server.stop();
  }
  console.log();
  await mailStall();
}

async function measure({ origin, pid }, { asOwner, asKey }, dataDir) {
  const [owner, integrator] = [clientOf(origin, asOwner), clientOf(origin, asKey)];
  const book = () => integrator("POST", "/api/orders", newBooking());
  const results = [];
  async function during(name, target, task) {
    const start = performance.now();
    const { result: waits, idle, peak } = await memoryDuring(pid, () => waitsDuring(book, task));
    results.push({ name, target, waits, idle, peak, seconds: (performance.now() - start) / 1000 });
    console.error(`${name}: ${Math.round(Math.max(...waits))} ms at worst`);
  }

  // It is due as the server starts.
  await during("The daily backup", twoSeconds, () => work.dailyBackupMade(dataDir));
  await work.importTechnicians(owner, 8);
  const stops = await work.acceptedStops(owner, integrator, 175);
  await during("Nothing", null, () => setTimeout(15_000));
  const usual = median(results.at(-1).waits);

  await during("Export, uncompressed", fiveTimes, () =>
    work.download(`${origin}/api/orders/export.csv`, asKey),
  );
  await during("The owner's download", twoSeconds, () => work.download(`${origin}/api/backup`, asOwner));
  const proposal = await work.plan(owner);
  const key = randomUUID();
  await during("Applying a plan of 175 stops", null, () => work.apply(owner, proposal, key));
  await owner("POST", `/api/planner/changes/${key}/undo`);
  await during("Auto-assign of 150 stops", fiveTimes, () => work.inBulk(owner, "assign", stops.slice(25)));
  await during("Twenty plans at once", oneSecond, () =>
    Promise.all(Array.from({ length: 20 }, () => work.plan(owner))),
  );
  await during("Import of 5,000 technicians", oneSecond, () => work.importTechnicians(owner, 5000));
  await during("A plan for 5,000 technicians", oneSecond, () => work.plan(owner));
  await during("Auto-assign of 25 among 5,000", oneSecond, () =>
    work.inBulk(owner, "assign", stops.slice(0, 25)),
  );

  console.log(`A booking usually takes ${usual.toFixed(1)} ms.\n`);
  return results.map((result) => rowOf(result, usual));
}

/** Books one after another, each a moment after the last, until the task is over. */
async function waitsDuring(book, task) {
  const waits = [];
  let isOver = false;
  async function keepBooking() {
    do {
      waits.push(await millisecondsOf(book));
      await setTimeout(pauseMs);
    } while (!isOver);
  }
  const end = () => {
    isOver = true;
  };
  await Promise.all([task().finally(end), keepBooking()]);
  return waits;
}

function rowOf({ name, target, waits, idle, peak, seconds }, usual) {
  const worst = Math.max(...waits);
  return {
    During: name,
    "It took": `${seconds.toFixed(1)} s`,
    Memory: `${idle} MB, peak ${peak}`,
    Bookings: waits.length,
    p95: `${Math.round(percentile(waits, 0.95))} ms`,
    "Worst wait": `${Math.round(worst)} ms, ${(worst / usual).toFixed(1)} times`,
    Target: target ? `${target.text}: ${verdict(worst <= target.limitMs(usual))}` : "",
  };
}
