import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { bulkBatchSize } from "../../packages/domain/src/boards/bulk.ts";
import { addDays, dubaiDate } from "../../packages/domain/src/time/dubai-time.ts";
import { newBooking } from "./client.mjs";

/** Beyond the demo's own stops, and apart from the bookings that are timed. */
export const date = addDays(dubaiDate(new Date()), 12);

/** Books and accepts pickups all over Dubai, through the day. */
export async function acceptedStops(owner, integrator, count, first = 0) {
  const stops = [];
  for (let index = first; index < first + count; index++) {
    const location = { lat: 25.05 + ((index * 37) % 151) / 1000, lng: 55.15 + ((index * 61) % 149) / 1000 };
    const { id, version } = await integrator("POST", "/api/orders", {
      ...newBooking({ address: { street: `Villa ${index}`, area: "Dubai Marina", location } }),
      pickupDetails: { option: "in-person", date, time: `${10 + (index % 8)}:00` },
      deliveryDetails: { option: "reception", date: addDays(date, 3), time: "09:00-19:00" },
    });
    stops.push({ id, version, leg: "pickup" });
  }
  await inBulk(owner, "accept", stops);
  return stops;
}

/** A batch to a request, as the dashboard sends them. */
export async function inBulk(owner, action, stops) {
  for (let start = 0; start < stops.length; start += bulkBatchSize) {
    const targets = stops.slice(start, start + bulkBatchSize);
    const results = await owner("POST", "/api/bulk-actions", { action, targets });
    const skipped = results.find(({ outcome }) => outcome !== "done");
    if (skipped) throw new Error(`A stop was skipped: ${skipped.detail}`);
  }
}

export const plan = (owner) => owner("POST", "/api/planner/proposals", { date, scope: "all" });

export function apply(owner, { edit }, key = randomUUID()) {
  return owner("POST", "/api/planner/changes", { key, date, change: { kind: "improve", ...edit } });
}

export function importTechnicians(owner, count) {
  const rows = Array.from({ length: count }, (_, index) => `Driver ${index},058${2_000_000 + index}`);
  return owner("POST", "/api/technicians/import", ["Name,Phone", ...rows].join("\n"));
}

/** Uncompressed, and read as fast as it comes, so that nothing makes the server pause. */
export async function download(url, headers) {
  const response = await fetch(url, { headers: { ...headers, "accept-encoding": "identity" } });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  await response.body.pipeTo(new WritableStream());
}

export async function dailyBackupMade(dataDir) {
  const folder = join(dataDir, "backups");
  const isMade = () => existsSync(folder) && readdirSync(folder).some((name) => name.endsWith(".gz"));
  for (let waited = 0; !isMade(); waited++) {
    if (waited === 900) throw new Error("No daily backup was made in 15 minutes");
    await setTimeout(1000);
  }
}
