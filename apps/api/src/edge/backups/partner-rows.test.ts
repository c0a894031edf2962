import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { buildApp } from "../../app.ts";
import { allMigrations } from "../../platform/migrations/migrations.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { newDataDir } from "../../testing/command.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { partnerRows } from "./partner-rows.ts";
import { restoreBackup } from "./restore-backup.ts";
import { isBackedUp, storedTables } from "./stored-tables.ts";

const tables = storedTables(allMigrations().length);

const excused = {
  "they let someone in": ["access_links", "codes", "request_keys", "sign_ins", "verification_tokens"],
  "they hold credentials, or mean nothing without them": [
    "cards",
    "stripe_accounts",
    "webhook_deliveries",
    "webhooks",
  ],
  "they last only while something runs": ["import_progress"],
  "they are kept for only a day, or a week": ["key_requests", "van_positions"],
  "they are the installation's": ["failed_jobs", "rate_limits", "secret_check"],
};

// A table drops out by itself if it has no partner and no required reference, or refers to one with a sealed column.
test("every table is in an owner's download, or is excused by name", () => {
  const missing = tables.filter((table) => !isBackedUp(table) || !partnerRows(tables, table, randomUUID()));

  expect(missing.map(({ name }) => name).sort()).toEqual(Object.values(excused).flat().sort());
});

test("a download restores with its bills, documents, ledger and books, and nobody else's", async () => {
  const [ours, theirs] = [await billingLaundry(), await billingLaundry()];
  await theirs.pay(await theirs.orderAt("delivered"), 6900);
  await dataOf(ours.owner.patch("/api/terms", { liability: { text: "Ten times the charge." } }));
  const order = await ours.orderAt("ready");
  await ours.pay(order, 2000);
  await ours.moveTo(order, "delivered");
  await ours.refund(order, 500);
  const file = join(newDataDir(), "download.gz");
  const { rawPayload } = await ours.app.inject({ url: "/api/backup", headers: ours.owner.headers });
  writeFileSync(file, rawPayload);
  const target = await freshInstallation();
  onTestFinished(target.close);

  await restoreBackup(target, file);

  const app = buildApp({ ...target, config: ours.installation.config, now: ours.clock.now });
  const restored = createClient(app, { headers: ours.integrator.headers });
  for (const path of [
    `/api/orders/${order.id}`,
    "/api/invoices",
    "/api/journal",
    "/api/trial-balance",
    "/api/terms/1",
  ])
    expect(await dataOf(restored.get(path))).toEqual(await dataOf(ours.integrator.get(path)));
  expect(await dataOf(restored.get("/api/invoices"))).toHaveLength(3);
  expect(gunzipSync(rawPayload).toString()).not.toContain(theirs.id);
});
