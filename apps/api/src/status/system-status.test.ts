import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { createCardLaundry } from "../testing/cards.ts";
import { dataOf } from "../testing/client.ts";
import { createLaundry } from "../testing/laundry.ts";
import { createMessagingLaundry } from "../testing/messaging.ts";
import { laundryWithWebhook } from "../testing/webhooks.ts";
import { reportFailure, reportSuccess } from "./report-service.ts";

const statusOf = ({ owner }) => dataOf(owner.get("/api/system-status"));
const serviceOf = async (laundry, name) =>
  (await statusOf(laundry)).services.find(({ service }) => service === name);

test("a new laundry has only its backup connected, and nothing waiting", async () => {
  const status = await statusOf(await createLaundry({ env: { DATA_DIR: tmpdir() } }));

  expect(status.services.filter(({ state }) => state !== "not_connected")).toEqual([
    { service: "backup", state: "unused", succeededAt: null, failedAt: null, trouble: null, code: null },
  ]);
  expect(status).toMatchObject({ work: [], undeliveredMessages: 0, webhooks: { state: "not_connected" } });
  expect(status.freeBytes).toBeGreaterThan(0);
  expect(JSON.stringify(status)).not.toContain(tmpdir());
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

test("a failed message counts for a week as not delivered", async () => {
  const { laundry, smtp, book, sendAll } = await createMessagingLaundry();
  await dataOf(laundry.owner.patch("/api/account", { emailNotifications: false }));
  await book();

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
