import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { buildApp } from "../../app.ts";
import { booking } from "../../testing/bookings.ts";
import { createClient } from "../../testing/client.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { restoreBackup } from "./restore-backup.ts";
import { writeBackup } from "./write-backup.ts";

const folder = mkdtempSync(join(tmpdir(), "hamper-backups-"));
const whole = join(folder, "whole.gz");
const awkward = 'ليلى "Lee" \\ O\'Neil\u2028🧺';
const source = await freshInstallation();
const [ours, theirs] = [await createLaundry({ on: source }), await createLaundry({ on: source })];

const rowsIn = (bytes) =>
  gunzipSync(bytes)
    .toString()
    .split("\n")
    .filter((line) => line.startsWith('{"table"') && !line.startsWith('{"table":"restores"'))
    .sort();

async function rowsOfInstallation(installation) {
  await writeBackup(installation, join(folder, "now.gz"));
  return rowsIn(readFileSync(join(folder, "now.gz")));
}

async function emptyInstallation() {
  const installation = await freshInstallation();
  onTestFinished(() => installation.close());
  return installation;
}

function integratorOn(installation, laundry) {
  const app = buildApp({ ...installation, config: laundry.installation.config, now: laundry.clock.now });
  return createClient(app, { headers: laundry.integrator.headers });
}

beforeAll(async () => {
  const order = await ours.book();
  await ours.act(order, { action: "accept", note: awkward });
  await ours.advance(order, "delivered");
  await theirs.book();
  await writeBackup(ours.installation, whole);
});
afterAll(() => source.close());

test("a restore brings back every row, old keys work, and references jump ahead", async () => {
  const target = {
    ...(await emptyInstallation()),
    secret: "another installation's secret",
    now: ours.clock.now,
  };

  expect(await restoreBackup(target, whole)).toBe(2);

  expect(await rowsOfInstallation(target)).toEqual(rowsIn(readFileSync(whole)));
  const integrator = integratorOn(target, ours);
  expect((await integrator.get("/api/orders")).data).toEqual(await ours.orders());
  expect((await integrator.post("/api/orders", booking())).data.refNo).toBe("H-2442");
});

test("a database that holds orders is left alone", async () => {
  await expect(restoreBackup(source, whole)).rejects.toThrow("already holds orders");

  expect(await rowsOfInstallation(source)).toEqual(rowsIn(readFileSync(whole)));
});

test("a damaged, foreign or newer file changes nothing", async () => {
  const target = await emptyInstallation();
  const before = await rowsOfInstallation(target);
  const bytes = readFileSync(whole);
  const text = gunzipSync(bytes).toString();
  const cases = [
    [bytes.subarray(0, -40), "damaged"],
    [Buffer.concat([bytes.subarray(0, -8), Buffer.alloc(8, 1)]), "damaged"],
    [gzipSync(text.replace('{"end":true}\n', "")), "damaged or incomplete"],
    [gzipSync(text.replace('"table":"legs"', '"table":"arms"')), "unknown table"],
    [gzipSync(text.replace(/"migrations":\d+/, '"migrations":999')), "newer Hamper"],
    ["name,phone\n", "not a Hamper backup"],
    ["", "not a Hamper backup"],
  ];

  for (const [content, reason] of cases) {
    writeFileSync(join(folder, "bad.gz"), content);
    await expect(restoreBackup(target, join(folder, "bad.gz"))).rejects.toThrow(reason);
  }

  expect(await rowsOfInstallation(target)).toEqual(before);
});

test("an owner's download holds their laundry alone, with no way to sign in, and can be restored", async () => {
  const { rawPayload } = await ours.app.inject({ url: "/api/backup", headers: ours.owner.headers });
  const rows = rowsIn(rawPayload).join("\n");
  writeFileSync(join(folder, "ours.gz"), rawPayload);
  const target = await emptyInstallation();

  const everyRow = rowsIn(readFileSync(whole)).join("\n");
  for (const withheld of [theirs.id, (await theirs.orders())[0].id, '"sign_ins"', '"password_hash": "']) {
    expect(everyRow).toContain(withheld);
    expect(rows).not.toContain(withheld);
  }
  expect(await restoreBackup(target, join(folder, "ours.gz"))).toBe(1);
  const [order] = await ours.orders();
  const history = await integratorOn(target, ours).get(`/api/orders/${order.id}/history`);
  expect(history.data).toEqual(await ours.history(order));
});
