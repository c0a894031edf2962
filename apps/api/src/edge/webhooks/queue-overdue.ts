import { and, eq, lte } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue } from "../../platform/jobs/job.ts";
import { deliverWebhook } from "./deliver-webhook.ts";
import { webhookDeliveries as deliveries, type WebhookRow } from "./tables.ts";

/** Queues a webhook's deliveries that were due by a time, oldest first. One that still has a job is sent once. */
export async function queueOverdue(
  installation: Installation,
  db: Database,
  { id: lane, partnerId }: WebhookRow,
  dueBy: Date,
): Promise<void> {
  const overdue = await db
    .select({ deliveryId: deliveries.id, failures: deliveries.failures })
    .from(deliveries)
    .where(and(eq(deliveries.webhookId, lane), lte(deliveries.nextAttemptAt, dueBy)))
    .orderBy(deliveries.number);
  for (const delivery of overdue)
    await enqueue(installation, db, deliverWebhook, { ...delivery, partnerId, lane });
}
