import { randomUUID } from "node:crypto";
import { startServer } from "../../apps/api/src/testing/command.ts";
import { clientOf, millisecondsOf } from "../rig/client.mjs";
import { embeddedLaundry, withEmbedded } from "../rig/embedded-laundry.mjs";
import { appSecret, credentials, laundryOf, scratchCopy, withServer } from "../rig/laundries.mjs";
import * as work from "../rig/long-work.mjs";
import { median, printTable, verdict } from "../rig/report.mjs";

const warmUps = 10;
const samples = 40;

/** A late order in a planned day of 300 stops, and Auto-assign beside a plan of the same 150, on both databases. */
export async function planner(postgres) {
  const rows = await withServer(scratchCopy(postgres, await laundryOf(postgres, 100_000)), (server) =>
    measure("PostgreSQL", server),
  );

  const dataDir = await embeddedLaundry();
  const headers = await withEmbedded(dataDir, {}, credentials);
  const environment = { DATA_DIR: dataDir, APP_SECRET: appSecret, DAILY_BACKUP: "false" };
  const server = await startServer(environment, ["serve"], undefined, []);
  try {
    printTable([...rows, ...(await measure("Embedded", { ...server, ...headers }))]);
  } finally {
    await server.stop();
  }
}

async function measure(database, { origin, asOwner, asKey }) {
  const [owner, integrator] = [clientOf(origin, asOwner), clientOf(origin, asKey)];
  await owner("PATCH", "/api/settings", { stopsPerHour: null });
  await work.importTechnicians(owner, 16);

  const stops = await work.acceptedStops(owner, integrator, 150);
  const plan = await millisecondsOf(() => work.plan(owner));
  const autoAssign = await millisecondsOf(() => work.inBulk(owner, "assign", stops));

  await work.acceptedStops(owner, integrator, 150, 150);
  await work.apply(owner, await work.plan(owner));
  const [placings, listings] = [[], []];
  for (let turn = 0; turn < warmUps + samples; turn++) {
    const [{ id }] = await work.acceptedStops(owner, integrator, 1, 300 + turn);
    const body = { key: randomUUID(), date: work.date, change: { kind: "place", stopIds: [`${id}:pickup`] } };
    placings.push(await millisecondsOf(() => owner("POST", "/api/planner/changes", body)));
    listings.push(await millisecondsOf(() => owner("GET", "/api/orders?limit=100")));
    await owner("PUT", `/api/orders/${id}`, { status: "cancelled" });
  }
  const [placing, listing] = [placings, listings].map((times) => median(times.slice(warmUps)));

  const row = (measure, taken, limit, what) => ({
    Database: database,
    Measure: measure,
    "It took": `${taken.toFixed(1)} ms`,
    Target: `${what}, ${limit.toFixed(1)} ms: ${verdict(taken <= limit)}`,
  });
  return [
    row("Placing one stop among 300", placing, 3 * listing, "Three requests for the newest 100"),
    row("Auto-assign of 150 stops", autoAssign, plan, "One plan"),
  ];
}
