import { wasReceived } from "@hamper/domain/webhooks/delivery";
import { and, eq, sql } from "drizzle-orm";
import { Webhook as Signer } from "standardwebhooks";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { unseal } from "../../platform/secrets/seal.ts";
import { post, type Reply } from "./post.ts";
import { type DeliveryRow, type WebhookRow, webhookDeliveries, webhooks } from "./tables.ts";

const attemptsKept = 30;

/** Signs and sends. No transaction may be open: a receiver can take seconds. */
export function sendDelivery(
  { config, secret, now }: Installation,
  webhook: WebhookRow,
  { id, payload }: DeliveryRow,
): Promise<Reply> {
  const sentAt = now();
  const body = JSON.stringify({ type: payload.type, timestamp: payload.timestamp, data: payload.data });
  const headers = {
    "content-type": "application/json",
    "user-agent": "Hamper-Webhooks",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
    "webhook-signature": new Signer(unseal(secret, webhook.sealedSecret)).sign(id, sentAt, body),
  };
  return post({ url: new URL(webhook.url), headers, body }, config.webhooksAllowInternal);
}

/** Logs an attempt and what it says of the receiver's health. Nothing is returned if the webhook has since been deleted. */
export async function logAttempt(
  { now }: Installation,
  tx: Database,
  webhook: WebhookRow,
  deliveryId: string,
  { result }: Reply,
): Promise<DeliveryRow | undefined> {
  const received = wasReceived({ result });
  // The webhook is locked before its delivery, as when it is deleted.
  await tx
    .update(webhooks)
    .set({
      failingSince: received ? null : sql`coalesce(${webhooks.failingSince}, ${now().toISOString()})`,
      // 410 Gone is a receiver's way to unsubscribe.
      ...(result === 410 && { enabled: false }),
    })
    .where(and(eq(webhooks.id, webhook.id), eq(webhooks.url, webhook.url)));
  const thisOne = eq(webhookDeliveries.id, deliveryId);
  const [earlier] = await tx.select().from(webhookDeliveries).where(thisOne).for("update");
  const attempts = [...(earlier?.attempts ?? []), { at: now().toISOString(), result }].slice(-attemptsKept);
  const [delivery] = await tx
    .update(webhookDeliveries)
    .set({ attempts, ...(received && { delivered: true, nextAttemptAt: null }) })
    .where(thisOne)
    .returning();
  await announce(tx, { partnerId: webhook.partnerId, topic: "webhooks" });
  return delivery;
}
