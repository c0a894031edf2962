import type { WebhookEvent } from "@hamper/domain/webhooks/event";
import { and, eq, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue } from "../../platform/jobs/job.ts";
import { deliverWebhook } from "./deliver-webhook.ts";
import { type WebhookRow, webhookDeliveries, webhooks } from "./tables.ts";

const findListeners = prepared((db) =>
  db
    .select({ id: webhooks.id, events: webhooks.events, channelId: webhooks.channelId })
    .from(webhooks)
    .where(and(eq(webhooks.partnerId, sql.placeholder("partnerId")), webhooks.enabled))
    // Deleting a webhook at this moment must not fail the order's change.
    .for("key share"),
);

/** Tells each webhook the events that it hears, if the transaction commits. With no webhook, none is worked out. */
export async function emitEvents(
  installation: Installation,
  tx: Database,
  partnerId: string,
  happened: () => WebhookEvent[] | Promise<WebhookEvent[]>,
): Promise<void> {
  const listeners = await findListeners(tx, { partnerId });
  if (listeners.length === 0) return;

  const now = installation.now();
  const rows = (await happened()).flatMap((event) =>
    listeners
      .filter((listener) => hears(listener, event))
      .map(({ id }) => ({
        webhookId: id,
        payload: { ...event, timestamp: now.toISOString() },
        nextAttemptAt: now,
        createdAt: now,
      })),
  );
  if (rows.length === 0) return;
  const deliveries = await tx.insert(webhookDeliveries).values(rows).returning({
    lane: webhookDeliveries.webhookId,
    deliveryId: webhookDeliveries.id,
    failures: webhookDeliveries.failures,
  });
  for (const delivery of deliveries)
    await enqueue(installation, tx, deliverWebhook, { ...delivery, partnerId });
}

function hears(
  { events, channelId }: Pick<WebhookRow, "events" | "channelId">,
  { type, data }: WebhookEvent,
): boolean {
  return events.includes(type) && (channelId === null || channelId === data.channel?.id);
}
