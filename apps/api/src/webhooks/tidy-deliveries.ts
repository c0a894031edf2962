import { dayMs, hourMs } from "@hamper/domain/scheduling/dubai-time";
import { deliveryDays } from "@hamper/domain/webhooks/delivery";
import { and, eq, isNull, lt } from "drizzle-orm";
import { enqueue, type Job } from "../jobs/job.ts";
import { deliverWebhook } from "./deliver-webhook.ts";
import { webhookDeliveries as deliveries, webhooks } from "./tables.ts";

/** Forgets old deliveries, and queues again those whose job was lost, as in a restore. */
export const tidyDeliveries: Job = {
  name: "tidy-webhook-deliveries",
  cron: "20 * * * *",
  async run(installation): Promise<void> {
    const { db, now } = installation;
    const ago = (ms: number): Date => new Date(now().getTime() - ms);
    await db
      .delete(deliveries)
      .where(and(lt(deliveries.createdAt, ago(deliveryDays * dayMs)), isNull(deliveries.nextAttemptAt)));
    const overdue = await db
      .select({
        partnerId: webhooks.partnerId,
        lane: deliveries.webhookId,
        deliveryId: deliveries.id,
        failures: deliveries.failures,
      })
      .from(deliveries)
      .innerJoin(webhooks, eq(webhooks.id, deliveries.webhookId))
      .where(lt(deliveries.nextAttemptAt, ago(hourMs)));
    for (const turn of overdue) await enqueue(installation, db, deliverWebhook, turn);
  },
};
