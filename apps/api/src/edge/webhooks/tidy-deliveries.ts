import { dayMs, hourMs } from "@hamper/domain/time/dubai-time";
import { deliveryDays } from "@hamper/domain/webhooks/delivery";
import { and, isNull, lt } from "drizzle-orm";
import type { Job } from "../../platform/jobs/job.ts";
import { queueOverdue } from "./queue-overdue.ts";
import { canSign } from "./signing-secret.ts";
import { webhookDeliveries as deliveries, webhooks } from "./tables.ts";

/** Forgets old deliveries, and queues again those whose job was lost, as in a restore. */
export const tidyDeliveries: Job = {
  name: "tidy-webhook-deliveries",
  cron: "20 * * * *",
  async run(installation): Promise<void> {
    const { db, now, secret } = installation;
    const ago = (ms: number): Date => new Date(now().getTime() - ms);
    await db
      .delete(deliveries)
      .where(and(lt(deliveries.createdAt, ago(deliveryDays * dayMs)), isNull(deliveries.nextAttemptAt)));
    for (const webhook of await db.select().from(webhooks))
      if (canSign(secret, webhook)) await queueOverdue(installation, db, webhook, ago(hourMs));
  },
};
