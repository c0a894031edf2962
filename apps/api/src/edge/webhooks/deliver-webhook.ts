import { dayMs } from "@hamper/domain/time/dubai-time";
import { retryWaitSeconds } from "@hamper/domain/webhooks/retry-wait";
import { maxWebhooks } from "@hamper/domain/webhooks/webhook";
import { and, eq, lte } from "drizzle-orm";
import { notify } from "../../care/notifications/notify.ts";
import { recentlyNotified } from "../../care/notifications/recently-notified.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue, type Job } from "../../platform/jobs/job.ts";
import { logAttempt, sendDelivery } from "./send-delivery.ts";
import { canSign } from "./signing-secret.ts";
import { type DeliveryRow, type WebhookRow, webhookDeliveries, webhooks } from "./tables.ts";

/**
 * `lane` is the webhook's id, so that a receiver which hangs holds up no other. `failures` says which attempt
 * this is, so that a job that runs twice does not start a second run of retries.
 */
type QueuedDelivery = { partnerId: string; lane: string; deliveryId: string; failures: number };

const abandonedAfterDays = 3;

/** One attempt. If it fails it queues the next itself, since the waits depend on what the receiver said. */
export const deliverWebhook: Job<QueuedDelivery> = {
  name: "deliver-webhook",
  // More than one laundry can fill.
  lanes: maxWebhooks + 2,
  async run(installation, { deliveryId, failures }): Promise<void> {
    const { db, now } = installation;
    const isDue = (delivery?: DeliveryRow): boolean =>
      delivery?.failures === failures && delivery.nextAttemptAt !== null;
    const [found] = await db
      .select({ delivery: webhookDeliveries, webhook: webhooks })
      .from(webhookDeliveries)
      .innerJoin(webhooks, eq(webhooks.id, webhookDeliveries.webhookId))
      .where(eq(webhookDeliveries.id, deliveryId));
    if (!found || !isDue(found.delivery)) return;
    const { webhook, delivery } = found;
    if (!webhook.enabled) return giveUp(db, deliveryId);
    // It stays due, and is queued again once it can be signed.
    if (!canSign(installation.secret, webhook)) return tellOfWaiting(installation, webhook);

    const reply = await sendDelivery(installation, webhook, delivery);
    await db.transaction(async (tx) => {
      if (!isDue(await logAttempt(installation, tx, webhook, deliveryId, reply))) return;
      const wait = reply.result === 410 ? null : retryWaitSeconds(failures + 1, reply.retryAfter, now());
      const next = { partnerId: webhook.partnerId, lane: webhook.id, deliveryId, failures: failures + 1 };
      if (wait !== null) return scheduleAttempt(installation, tx, next, wait);
      await giveUp(tx, deliveryId);
      await switchOffIfAbandoned(tx, webhook, now());
    });
  },
};

export async function scheduleAttempt(
  installation: Installation,
  tx: Database,
  queued: QueuedDelivery,
  afterSeconds = 0,
): Promise<void> {
  await tx
    .update(webhookDeliveries)
    .set({
      failures: queued.failures,
      nextAttemptAt: new Date(installation.now().getTime() + afterSeconds * 1000),
    })
    .where(eq(webhookDeliveries.id, queued.deliveryId));
  await enqueue(installation, tx, deliverWebhook, queued, { afterSeconds });
}

function tellOfWaiting(installation: Installation, { partnerId }: WebhookRow): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const notified = await recentlyNotified(installation, tx, partnerId, ["webhooks_waiting"]);
    if (notified.length === 0) await notify(installation, tx, { partnerId, kind: "webhooks_waiting" });
  });
}

async function giveUp(db: Database, deliveryId: string): Promise<void> {
  await db.update(webhookDeliveries).set({ nextAttemptAt: null }).where(eq(webhookDeliveries.id, deliveryId));
}

/** Or a forgotten receiver would cost ten attempts for every event, for ever. */
async function switchOffIfAbandoned(tx: Database, { id }: WebhookRow, now: Date): Promise<void> {
  const longAgo = new Date(now.getTime() - abandonedAfterDays * dayMs);
  await tx
    .update(webhooks)
    .set({ enabled: false })
    .where(and(eq(webhooks.id, id), lte(webhooks.failingSince, longAgo)));
}
