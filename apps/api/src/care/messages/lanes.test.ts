import { EventEmitter, once } from "node:events";
import { eq } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { workJobs } from "../../platform/jobs/work-jobs.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { enqueueMessage } from "./enqueue-message.ts";
import { sendMessage, sendTextMessage } from "./send-message.ts";
import { messages } from "./tables.ts";

const forEver = () => new Promise(() => {});
const until = (check) => vi.waitFor(check, { timeout: 25_000, interval: 100 });

/** Laundries on one installation whose workers really run. Their bookings send nothing by themselves. */
async function onOneServer() {
  const on = await freshInstallation();
  onTestFinished(on.close);
  const settings = { messageChannels: { received: [] } };
  const { laundry: first, smtp, twilio } = await createMessagingLaundry({ on, settings });
  const { installation } = first;

  async function add(laundry, channel, email = "sam@example.com") {
    const { id: orderId } = await laundry.book({ customerDetails: { email } }, laundry.integrator);
    const row = { partnerId: laundry.id, orderId, kind: "received", channel, status: "queued" };
    const [message] = await on.db
      .insert(messages)
      .values({ ...row, createdAt: installation.now() })
      .returning();
    return message;
  }
  return {
    ...{ installation, smtp, twilio, add },
    another: () => createLaundry({ on, settings: { ...settings, stopsPerHour: 100 } }),
    queue: async (...what) => enqueueMessage(installation, on.db, await add(...what)),
    work: () => workJobs(installation, first.app.log, [sendMessage, sendTextMessage]),
    count: (status) => on.db.$count(messages, eq(messages.status, status)),
  };
}

test("one laundry's stalled recipients hold up no other laundry's email", async () => {
  const { smtp, another, queue, work, count } = await onOneServer();
  const [stalled, other] = [await another(), await another()];
  smtp.holdRecipients((address) => address.startsWith("slow") && forEver());
  for (let queued = 0; queued < 30; queued++) await queue(stalled, "email", "slow@example.com");
  await queue(other, "email");

  await work();

  await until(() => expect(smtp.mails).toMatchObject([{ recipients: ["sam@example.com"] }]));
  expect(await count("retrying")).toBe(0);
  expect(await count("queued")).toBeGreaterThanOrEqual(26);
});

test("while Twilio hangs, email leaves, the same laundry's too", async () => {
  const { smtp, twilio, another, queue, work, count } = await onOneServer();
  const laundry = await another();
  twilio.holdAnswers(forEver);
  for (let queued = 0; queued < 30; queued++) await queue(laundry, "sms");
  await queue(laundry, "email");

  await work();

  await until(() => expect(smtp.mails).toHaveLength(1));
  expect(await count("queued")).toBeGreaterThanOrEqual(22);
});

test("one laundry's burst leaves four at a time, each message once", async () => {
  const { smtp, another, queue, work, count } = await onOneServer();
  const laundry = await another();
  const gate = new EventEmitter();
  const released = once(gate, "open");
  smtp.holdRecipients(() => released);
  for (let queued = 0; queued < 60; queued++) await queue(laundry, "email");

  await work();
  await until(async () => expect(await count("sending")).toBe(4));
  gate.emit("open");

  await until(async () => expect(await count("sent")).toBe(60));
  expect(smtp.mails).toHaveLength(60);
});

test("a waiting text with no lane, in the email's queue, still leaves", async () => {
  const { installation, twilio, another, add, work } = await onOneServer();
  const { id: messageId } = await add(await another(), "sms");
  await installation.queue.send("send-message", { messageId });

  await work();

  await until(() => expect(twilio.texts).toHaveLength(1));
});
