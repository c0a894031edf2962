import { onTestFinished } from "vitest";
import { deliverWebhook } from "../edge/webhooks/deliver-webhook.ts";
import { dataOf } from "./client.ts";
import { createLaundry } from "./laundry.ts";
import { startReceiver } from "./receiver.ts";

/** A laundry with one webhook, which points at a receiver that gives `answers` and then 200. */
export async function laundryWithWebhook({ answers = [], events, channel, ...options } = {}) {
  const laundry = await createLaundry({ env: { WEBHOOKS_ALLOW_INTERNAL: "true" }, ...options });
  if (channel) await laundry.connect(channel);
  const receiver = await startReceiver(...answers);
  onTestFinished(receiver.close);
  const webhook = await dataOf(laundry.owner.post("/api/webhooks", { url: receiver.url, events, channel }));
  const path = `/api/webhooks/${webhook.id}`;
  const log = async () => (await dataOf(laundry.owner.get(`${path}/deliveries`))).toReversed();

  /** Runs this webhook's queued jobs once, however far off they are, and returns them. */
  async function work() {
    const { queue } = laundry.installation;
    const done = [];
    for (const { id } of await log()) {
      for (const job of await queue.findJobs(deliverWebhook.name, { data: { deliveryId: id } })) {
        await queue.deleteJob(deliverWebhook.name, job.id);
        await deliverWebhook.run(laundry.installation, job.data);
        done.push(job);
      }
    }
    return done;
  }

  const state = async () => (await dataOf(laundry.owner.get("/api/webhooks")))[0];
  return { ...laundry, receiver, webhook, path, log, work, state };
}

/** Adds a webhook to which nothing is ever sent, and returns a way to read its events, oldest first. */
export async function listenTo({ owner }, choices) {
  const { id } = await dataOf(owner.post("/api/webhooks", { url: "https://example.invalid/", ...choices }));
  return async () =>
    (await dataOf(owner.get(`/api/webhooks/${id}/deliveries`))).map(({ payload }) => payload).toReversed();
}
