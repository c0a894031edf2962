import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { eq } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { writeBackup } from "../../edge/backups/write-backup.ts";
import { requestKeys } from "../../edge/once/tables.ts";
import { listen } from "../../server.ts";
import { tablesInBackupWith } from "../../testing/backup-text.ts";
import { dataOf } from "../../testing/client.ts";
import { createFleet, shift } from "../../testing/planning.ts";
import { openScreen } from "../../testing/screen.ts";
import { vanPositions } from "../vans/tables.ts";
import { forgetOldPositions } from "./positions.ts";

const marina = { lat: 25.080417, lng: 55.140392, accuracyMetres: 12 };

/** It is 10:00 on a Monday, and Ali works from 09:00 to 17:00. */
async function aliOnShift() {
  const fleet = await createFleet({ at: "2027-01-11 10:00" });
  const { ali, installation, configure } = fleet;
  const setShift = (changes) =>
    configure({ shifts: { [ali.id]: shift({ starts: "09:00", ends: "17:00", ...changes }) } });
  await setShift();
  return {
    ...{ ...fleet, setShift },
    share: (changes, by = ali, headers = {}) =>
      by.put("/api/van/position", { ...marina, ageMs: 0, ...changes }, headers),
    kept: () => installation.db.select().from(vanPositions).where(eq(vanPositions.partnerId, fleet.id)),
  };
}

test("a position is its sender's own, dated by its age and the server's clock", async () => {
  const { ali, bilal, share, kept } = await aliOnShift();

  await dataOf(share({ ageMs: 8000, technicianId: bilal.id }));

  expect(await kept()).toMatchObject([
    { ...marina, technicianId: ali.id, at: new Date("2027-01-11T09:59:52+04:00") },
  ]);
});

test("a newer fix replaces an older one, and never the other way round", async () => {
  const { clock, share, kept } = await aliOnShift();
  await dataOf(share());
  clock.set("2027-01-11 10:01");

  await dataOf(share({ lat: 25.2 }));
  await dataOf(share({ lat: 25.1, ageMs: 20_000 }));

  expect(await kept()).toMatchObject([{ lat: 25.2, at: clock.now() }]);
});

test.each([
  ["2027-01-11 08:59", 409],
  ["2027-01-11 09:00", 200],
  ["2027-01-11 16:59", 200],
  ["2027-01-11 17:00", 409],
])("at %s a position is answered with %i, as the round says", async (at, status) => {
  const { ali, clock, share, kept } = await aliOnShift();
  clock.set(at);

  expect((await share()).status).toBe(status);

  expect(await kept()).toHaveLength(status === 200 ? 1 : 0);
  expect((await dataOf(ali.get("/api/stops"))).shift).toEqual({
    hours: { starts: "09:00", ends: "17:00" },
    isOnShift: status === 200,
  });
});

test("nothing is shared on a day off, but sharing can still be stopped", async () => {
  const { ali, setShift, share, kept } = await aliOnShift();
  await dataOf(share());
  await setShift({ daysOff: [0] });

  expect((await share({ lat: 25.2 })).code).toBe("conflict");
  expect(await kept()).toMatchObject([marina]);
  await dataOf(ali.delete("/api/van/position"));
  expect(await kept()).toEqual([]);
});

test("a position that cannot be right is refused", async () => {
  const { share, kept } = await aliOnShift();
  const wrong = [
    ...[{ lat: 91 }, { lng: null }, { lat: "25.1" }, { lat: 0, lng: 0 }, { lat: 55.1, lng: 25.1 }],
    ...[{ accuracyMetres: -1 }, { accuracyMetres: 3e9 }, { ageMs: -1 }, { ageMs: 3_600_000 }],
  ];

  for (const changes of wrong) expect((await share(changes)).code).toBe("invalid");

  expect(await kept()).toEqual([]);
});

test.each([
  [
    "stopping, even twice",
    ({ ali }) => Promise.all([1, 2].map(() => dataOf(ali.delete("/api/van/position")))),
  ],
  ["signing out", ({ ali }) => dataOf(ali.post("/api/sign-out"))],
  ["deactivation", ({ ali, owner }) => dataOf(owner.patch(`/api/technicians/${ali.id}`, { active: false }))],
])("%s removes a technician's position, and nobody else's", async (_, end) => {
  const fleet = await aliOnShift();
  const { bilal, share, kept } = fleet;
  await dataOf(share());
  await dataOf(share({}, bilal));

  await end(fleet);

  expect(await kept()).toMatchObject([{ technicianId: bilal.id }]);
});

test.each([
  ["signing out", ({ ali }) => ali.post("/api/sign-out")],
  ["deactivation", ({ ali, owner }) => owner.patch(`/api/technicians/${ali.id}`, { active: false })],
])("no fix that crosses with %s stays behind", async (_, end) => {
  const fleet = await aliOnShift();

  await Promise.all([fleet.share(), dataOf(end(fleet)), fleet.share(), fleet.share()]);

  expect((await fleet.share()).status).toBe(401);
  expect(await fleet.kept()).toEqual([]);
});

test("a position is kept for a day", async () => {
  const { installation, clock, share, kept } = await aliOnShift();
  await dataOf(share());

  clock.set("2027-01-12 10:00");
  await forgetOldPositions.run(installation);
  expect(await kept()).toHaveLength(1);

  clock.set("2027-01-12 10:01");
  await forgetOldPositions.run(installation);
  expect(await kept()).toEqual([]);
});

test("a position is in no download, backup or remembered answer", async () => {
  const { id, app, owner, ali, installation, share, kept } = await aliOnShift();
  const file = join(mkdtempSync(join(tmpdir(), "hamper-positions-")), "whole.gz");
  await dataOf(share({}, ali, { "idempotency-key": "a-fix" }));
  expect(await kept()).toHaveLength(1);

  await writeBackup(installation, file);

  const backup = gunzipSync(readFileSync(file)).toString();
  expect([backup.includes(ali.id), backup.includes("25.080417")]).toEqual([true, false]);
  expect(await tablesInBackupWith(app, owner, ali.id)).toContain("people");
  expect(await tablesInBackupWith(app, owner, "25.080417")).toEqual([]);
  expect(await installation.db.$count(requestKeys, eq(requestKeys.partnerId, id))).toBe(0);
});

test("a new position is announced as news of vans, and not of orders", async () => {
  const fleet = await aliOnShift();
  await listen(fleet.app, fleet.installation);
  onTestFinished(() => fleet.app.close());
  const screen = await openScreen(fleet, fleet.owner);

  await dataOf(fleet.share());

  expect(await screen.until("data: vans")).not.toContain("orders");
});
