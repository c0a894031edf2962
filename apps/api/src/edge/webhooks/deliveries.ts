import type { Page } from "@hamper/domain/answer";
import type { Paging } from "@hamper/domain/input/paging";
import { Refusal } from "@hamper/domain/refusal";
import type { Delivery } from "@hamper/domain/webhooks/delivery";
import { m } from "@hamper/messages";
import { and, desc, eq, isNull, not, sql } from "drizzle-orm";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { beforeCursor, pageOf } from "../../platform/database/paging.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { scheduleAttempt } from "./deliver-webhook.ts";
import { logAttempt, sendDelivery } from "./send-delivery.ts";
import { assertCanSign } from "./signing-secret.ts";
import { type DeliveryRow, webhookDeliveries as deliveries, type WebhookRow } from "./tables.ts";
import { webhookNotFound } from "./webhooks.ts";

const sendsByHand = { name: "webhooks sent by hand", uses: 30, minutes: 1 };
const maxReplaysAtOnce = 500;

export async function listDeliveries(
  db: Database,
  webhook: WebhookRow,
  paging: Paging,
): Promise<Page<Delivery>> {
  const rows = await db
    .select({ cursor: deliveries.number, delivery: deliveries })
    .from(deliveries)
    .where(and(eq(deliveries.webhookId, webhook.id), beforeCursor(deliveries.number, paging)))
    .orderBy(desc(deliveries.number))
    .limit(paging.limit + 1);
  return pageOf(rows, paging, ({ delivery }) => toDelivery(delivery));
}

/** A test is sent once and never retried. */
export async function sendTest(installation: Installation, webhook: WebhookRow): Promise<Delivery> {
  assertCanSign(installation.secret, webhook);
  await countAgainstLimit(installation, sendsByHand, webhook.partnerId);
  const createdAt = installation.now();
  const payload = { type: "webhook.test", timestamp: createdAt.toISOString(), data: {} } as const;
  const delivery = await installation.db
    .insert(deliveries)
    .values({ webhookId: webhook.id, payload, createdAt })
    .returning()
    .then(onlyRow);
  return sendNow(installation, webhook, delivery);
}

/** Sends the same id and body again. If that fails, any retries still to come carry on. */
export async function replayDelivery(
  installation: Installation,
  webhook: WebhookRow,
  id: string,
): Promise<Delivery> {
  const [delivery] = await installation.db
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.webhookId, webhook.id), eq(deliveries.id, id)));
  if (!delivery) throw new Refusal("not_found", m.hooks_delivery_not_found());
  assertCanSign(installation.secret, webhook);
  await countAgainstLimit(installation, sendsByHand, webhook.partnerId);
  return sendNow(installation, webhook, delivery);
}

/** Starts the retry schedule again for the oldest events that were given up, and says how many. */
export function replayFailed(installation: Installation, webhook: WebhookRow): Promise<number> {
  if (!webhook.enabled) throw new Refusal("conflict", m.hooks_replay_needs_on());
  const givenUp = and(not(deliveries.delivered), isNull(deliveries.nextAttemptAt));
  return installation.db.transaction(async (tx) => {
    const failed = await tx
      .select({ id: deliveries.id })
      .from(deliveries)
      .where(
        and(
          eq(deliveries.webhookId, webhook.id),
          givenUp,
          sql`${deliveries.payload} ->> 'type' <> 'webhook.test'`,
        ),
      )
      .orderBy(deliveries.number)
      .limit(maxReplaysAtOnce)
      .for("update");
    for (const { id } of failed)
      await scheduleAttempt(installation, tx, {
        partnerId: webhook.partnerId,
        lane: webhook.id,
        deliveryId: id,
        failures: 0,
      });
    return failed.length;
  });
}

async function sendNow(
  installation: Installation,
  webhook: WebhookRow,
  delivery: DeliveryRow,
): Promise<Delivery> {
  const reply = await sendDelivery(installation, webhook, delivery);
  const logged = await installation.db.transaction((tx) =>
    logAttempt(installation, tx, webhook, delivery.id, reply),
  );
  if (!logged) throw webhookNotFound();
  return toDelivery(logged);
}

function toDelivery({ id, payload, attempts, delivered, nextAttemptAt }: DeliveryRow): Delivery {
  const unfinished = nextAttemptAt ? "pending" : "failed";
  return {
    id,
    payload,
    attempts,
    status: delivered ? "delivered" : unfinished,
    nextAttemptAt: nextAttemptAt?.toISOString() ?? null,
  };
}
