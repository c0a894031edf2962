import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { buildApp } from "../../app.ts";
import { booking } from "../../testing/bookings.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { createClock } from "../../testing/clock.ts";
import { newDataDir } from "../../testing/command.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { restoreBackup } from "../backups/restore-backup.ts";
import { writeBackup } from "../backups/write-backup.ts";

const source = await freshInstallation();
afterAll(() => source.close());
const [laundry, neighbour] = [await createLaundry({ on: source }), await createLaundry({ on: source })];
const manager = await laundry.hire("manager");

async function deliver(client) {
  const order = await dataOf(client.post("/api/orders", booking()));
  await dataOf(client.put(`/api/orders/${order.id}`, { status: "delivered" }));
  const { invoices } = await dataOf(client.get(`/api/orders/${order.id}/statement`));
  return [order.refNo, invoices[0].number];
}

async function backupOf(installation) {
  const file = join(newDataDir(), "backup.gz");
  await writeBackup(installation, file);
  return file;
}

// The backup holds H-1001 and RCT-000001. The next two orders, and their receipts, are lost.
await deliver(laundry.owner);
const cursorAtBackup = (await laundry.integrator.get("/api/changes")).nextCursor;
const file = await backupOf(laundry.installation);
const lost = [await deliver(laundry.owner), await deliver(laundry.owner)];
const lostCursor = (await laundry.integrator.get("/api/changes")).nextCursor;

async function restored(at = "2027-01-12 08:00", from = file) {
  const base = await freshInstallation();
  onTestFinished(() => base.close());
  const installation = { ...base, config: laundry.installation.config, now: createClock(at).now };
  await restoreBackup(installation, from);
  const app = buildApp(installation);
  const as = ({ headers }) => createClient(app, { headers });
  const owner = as(laundry.owner);
  const notice = await dataOf(owner.get("/api/restore"));
  const check = (serial, by = owner) =>
    by.put("/api/restore/check", { restoreId: notice.id, lastSerials: [{ kind: "receipt", serial }] });
  return { installation, as, owner, integrator: as(laundry.integrator), notice, check };
}

test("a laundry that was never restored has no notice", async () => {
  expect(await dataOf(laundry.owner.get("/api/restore"))).toBeNull();
});

test("after a restore no reference is given twice, and a reader who saw the lost stretch is told", async () => {
  const { owner, integrator } = await restored();
  const feed = (cursor) => integrator.get(`/api/changes?limit=2&cursor=${cursor}`);

  expect(await feed("latest")).toMatchObject({ nextCursor: cursorAtBackup });
  const references = [];
  for (let orders = 0; orders < 3; orders++) references.push((await deliver(owner))[0]);

  expect(lost).toEqual([
    ["H-1002", "RCT-000002"],
    ["H-1003", "RCT-000003"],
  ]);
  expect(references).toEqual(["H-3882", "H-3883", "H-3884"]);
  const seen = [];
  for (let page = { nextCursor: cursorAtBackup, hasMore: true }; page.hasMore; ) {
    page = await feed(page.nextCursor);
    seen.push(...page.data.filter(({ event }) => event === "book").map(({ order }) => order.ref_no));
  }
  expect(seen).toEqual(references);
  expect(await feed(lostCursor)).toMatchObject({ status: 409, field: "cursor" });
  expect(await feed(Number(cursorAtBackup) + 1)).toMatchObject({ status: 409 });
});

test("the owner gives the last receipt, numbering goes on from it, and one given twice is named", async () => {
  const { owner, notice, check } = await restored();
  expect(notice).toMatchObject({
    backupMadeAt: "2027-01-11T04:00:00.000Z",
    restoredAt: "2027-01-12T04:00:00.000Z",
    series: [
      { kind: "receipt", inBackup: 1, confirmed: 1, usedAgain: [] },
      { kind: "credit_note", inBackup: 0 },
    ],
    check: null,
  });
  expect((await deliver(owner))[1]).toBe("RCT-000002");

  // A slip, and its correction sent twice.
  await dataOf(check(30));
  await dataOf(check(3));
  const checked = await dataOf(check(3));

  expect(checked.series[0]).toEqual({ kind: "receipt", inBackup: 1, confirmed: 3, usedAgain: [2] });
  expect(checked.check).toEqual({ at: "2027-01-12T04:00:00.000Z", by: "Owner" });
  expect((await deliver(owner))[1]).toBe("RCT-000004");
});

test("only that laundry's owner checks a restore, and only with a number that can be true", async () => {
  const { as, owner, notice, check } = await restored();

  expect(await check(0)).toMatchObject({ status: 400, field: "lastSerials.0.serial" });
  expect(await check(300_000)).toMatchObject({ status: 400, field: "lastSerials.0.serial" });
  expect(await check(3, as(manager))).toMatchObject({ status: 403 });
  expect(await check(3, as(neighbour.owner))).toMatchObject({ status: 404 });

  expect(await dataOf(owner.get("/api/restore"))).toEqual(notice);
  expect(await dataOf(as(manager).get("/api/restore"))).toEqual(notice);
});

test("a move straight after a restore, or the same backup restored later, still passes every earlier reference", async () => {
  const first = await restored("2027-01-21 08:00");
  const moved = await restored("2027-01-21 08:00", await backupOf(first.installation));
  const again = await restored("2027-01-21 09:00");

  expect((await deliver(first.owner))[0]).toBe("H-16842");
  expect((await deliver(moved.owner))[0]).toBe("H-18282");
  expect((await deliver(again.owner))[0]).toBe("H-16902");
  expect(await moved.integrator.get(`/api/changes?cursor=${lostCursor}`)).toMatchObject({ status: 409 });
});
