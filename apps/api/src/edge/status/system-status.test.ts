import { mkdir, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reportFailure, reportSuccess } from "../../identity/service-reports/report-service.ts";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { newDataDir } from "../../testing/command.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";
import { backupName } from "../backups/saved-backups.ts";

const statusOf = ({ owner }) => dataOf(owner.get("/api/system-status"));
const serviceOf = async (laundry, name) =>
  (await statusOf(laundry)).services.find(({ service }) => service === name);

test("a new laundry has only its backup connected, and nothing waiting", async () => {
  const status = await statusOf(await createLaundry({ env: { DATA_DIR: newDataDir() } }));

  expect(status.services.filter(({ state }) => state !== "not_connected")).toEqual([
    { service: "backup", state: "unused", succeededAt: null, failedAt: null, trouble: null, code: null },
  ]);
  expect(status).toMatchObject({ work: [], undeliveredMessages: 0, webhooks: { state: "not_connected" } });
  expect(status.freeBytes).toBeGreaterThan(0);
  expect(JSON.stringify(status)).not.toContain(tmpdir());
});

test("a backup that was made before the upgrade is the last backup", async () => {
  const laundry = await createLaundry({ at: "2027-01-01 08:00", env: { DATA_DIR: newDataDir() } });
  const { config } = laundry.installation;
  laundry.clock.set("2027-01-11 08:00");
  const madeAt = new Date("2027-01-10T20:00:00Z");
  const file = join(config.dataDir, "backups", backupName(config, madeAt));
  expect((await statusOf(laundry)).risks).toContain("stale_backup");

  await mkdir(join(file, ".."));
  await writeFile(file, "");
  await utimes(file, madeAt, madeAt);

  expect(await serviceOf(laundry, "backup")).toMatchObject({
    state: "working",
    succeededAt: "2027-01-10T20:00:00.000Z",
  });
  expect((await statusOf(laundry)).risks).not.toContain("stale_backup");
});

test("a service shows its last success and its last failure, to its own laundry alone", async () => {
  const { laundry } = await createMessagingLaundry();
  const other = (await createMessagingLaundry()).laundry;
  const { installation, id, clock } = laundry;

  await reportSuccess(installation, id, "email");
  clock.advance({ hours: 1 });
  await reportFailure(installation, id, "email", { trouble: "mail_credentials", code: "535" });
  const failing = await serviceOf(laundry, "email");
  clock.advance({ hours: 1 });
  await reportSuccess(installation, id, "email");

  const failure = {
    service: "email",
    failedAt: "2027-01-11T05:00:00.000Z",
    trouble: "mail_credentials",
    code: "535",
  };
  expect(failing).toEqual({ ...failure, state: "failing", succeededAt: "2027-01-11T04:00:00.000Z" });
  expect(await serviceOf(laundry, "email")).toEqual({
    ...failure,
    state: "working",
    succeededAt: "2027-01-11T06:00:00.000Z",
  });
  expect(await serviceOf(other, "email")).toMatchObject({ state: "unused", failedAt: null });
});

test("a service that failed and was then disconnected is no longer an alarm", async () => {
  const { laundry } = await createCardLaundry();
  await reportFailure(laundry.installation, laundry.id, "stripe", { trouble: "unreachable" });
  expect((await serviceOf(laundry, "stripe")).state).toBe("failing");

  await dataOf(laundry.owner.delete("/api/stripe"));

  expect(await serviceOf(laundry, "stripe")).toMatchObject({
    state: "not_connected",
    trouble: "unreachable",
  });
});

test("a message counts as waiting, and if it fails, for a week as not delivered", async () => {
  const { laundry, smtp, book, sendAll } = await createMessagingLaundry();
  await dataOf(laundry.owner.patch("/api/account", { emailNotifications: false }));
  await book();
  expect((await statusOf(laundry)).work).toEqual([
    { work: "messages", waiting: 1, failed: 0, failedAt: null },
  ]);

  smtp.failNext(550);
  await sendAll();
  expect(await statusOf(laundry)).toMatchObject({ work: [], undeliveredMessages: 1 });

  laundry.clock.advance({ days: 7 });
  expect((await statusOf(laundry)).undeliveredMessages).toBe(0);
});

test("webhooks wait, fail with the receiver's answer, and recover", async () => {
  const laundry = await laundryWithWebhook({ answers: [503] });
  await laundry.book();
  expect(await statusOf(laundry)).toMatchObject({
    webhooks: { state: "unused" },
    work: [{ work: "webhooks", waiting: 1 }],
  });

  await laundry.work();
  const failing = (await statusOf(laundry)).webhooks;
  laundry.clock.advance({ minutes: 1 });
  await laundry.work();

  const failure = { failedAt: "2027-01-11T04:00:00.000Z", lastFailure: { result: 503 }, undelivered: 0 };
  expect(failing).toMatchObject({ ...failure, state: "failing", succeededAt: null });
  expect((await statusOf(laundry)).webhooks).toMatchObject({
    ...failure,
    state: "working",
    succeededAt: "2027-01-11T04:01:00.000Z",
  });
});

test("a webhook that its failures switched off still shows as failing", async () => {
  const laundry = await laundryWithWebhook({ answers: Array(10).fill(503) });
  await laundry.book();
  while ((await laundry.work()).length > 0) {
    const [{ nextAttemptAt }] = await laundry.log();
    if (nextAttemptAt) laundry.clock.set(nextAttemptAt);
  }

  expect((await laundry.state()).enabled).toBe(false);
  expect((await statusOf(laundry)).webhooks).toMatchObject({ state: "failing", undelivered: 1 });
});
