import { cpus, totalmem } from "node:os";
import { archive } from "./parts/archive.mjs";
import { booking } from "./parts/booking.mjs";
import { exporting } from "./parts/exporting.mjs";
import { faults } from "./parts/faults.mjs";
import { listing } from "./parts/listing.mjs";
import { paint } from "./parts/paint.mjs";
import { planner } from "./parts/planner.mjs";
import { prices } from "./parts/prices.mjs";
import { size } from "./parts/size.mjs";
import { stalls } from "./parts/stalls.mjs";
import { sync } from "./parts/sync.mjs";
import { upgrade } from "./parts/upgrade.mjs";
import { startBenchPostgres } from "./rig/laundries.mjs";

const onSharedPostgres = {
  booking,
  listing,
  archive,
  export: exporting,
  size,
  paint,
  planner,
  prices,
  upgrade,
};
const parts = { ...onSharedPostgres, stalls, sync, faults };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!names.every((name) => Object.hasOwn(parts, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(parts).join(" | ")}]…`);
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${cpus().length} cores of ${cpus()[0].model}, ${memory}, Node ${process.version}`);

const postgres = names.some((name) => name in onSharedPostgres) && (await startBenchPostgres());
if (postgres) process.once("exit", postgres.stop);
process.once("SIGINT", () => process.exit(130));
for (const name of names) {
  console.log(`\n## ${name}\n`);
  await parts[name](postgres);
}
