import { stateOf, type WebhookStatus } from "@hamper/domain/status/system-status";
import { type Attempt, wasReceived } from "@hamper/domain/webhooks/delivery";
import { and, desc, eq, gt, inArray, isNull, not, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { canSign } from "../webhooks/signing-secret.ts";
import { webhookDeliveries as deliveries, webhooks } from "../webhooks/tables.ts";

/** How a laundry's webhooks fare, taken together. Undelivered events are counted from `since`. */
export async function webhookStatus(
  { db, secret }: Installation,
  partnerId: string,
  since: Date,
): Promise<WebhookStatus> {
  const hooks = await db.select().from(webhooks).where(eq(webhooks.partnerId, partnerId));
  const attempts: Attempt[] = [];
  for (const { id } of hooks) {
    const failedOnce = or(and(not(deliveries.delivered), sql`attempts <> '[]'`), gt(deliveries.failures, 0));
    for (const kind of [eq(deliveries.delivered, true), failedOnce]) {
      attempts.push(...(await latestAttempts(db, id, kind)));
    }
  }
  attempts.sort((a, b) => a.at.localeCompare(b.at));
  const lastFailure = attempts.findLast((attempt) => !wasReceived(attempt)) ?? null;
  const givenUp = and(
    inArray(
      deliveries.webhookId,
      hooks.map(({ id }) => id),
    ),
    not(deliveries.delivered),
    isNull(deliveries.nextAttemptAt),
    gt(deliveries.createdAt, since),
  );
  const undelivered = await db.$count(deliveries, givenUp);
  // One that its failures have switched off counts as failing for as long as they are counted.
  const inUse = hooks.filter(({ enabled, failingSince }) => enabled || (failingSince && undelivered > 0));
  const failing = inUse.some((hook) => hook.failingSince || !canSign(secret, hook));
  return {
    state: stateOf(inUse.length > 0, failing || attempts.length > 0 ? { failing } : undefined),
    succeededAt: attempts.findLast(wasReceived)?.at ?? null,
    failedAt: lastFailure?.at ?? null,
    lastFailure,
    undelivered,
  };
}

/** Of the newest few deliveries, since a retry can come after a later event's first attempt. */
async function latestAttempts(db: Database, webhookId: string, kind: SQL | undefined): Promise<Attempt[]> {
  const rows = await db
    .select({ attempts: deliveries.attempts })
    .from(deliveries)
    .where(and(eq(deliveries.webhookId, webhookId), kind))
    .orderBy(desc(deliveries.number))
    .limit(20);
  return rows.flatMap(({ attempts }) => attempts);
}
