import { toAed } from "@hamper/domain/money/fils";
import { balanceDueFils } from "@hamper/domain/orders/balance";
import { referenceOf } from "@hamper/domain/orders/order";
import { stageViews } from "@hamper/domain/orders/stages";
import type { OrderEvent, OrderFacts } from "@hamper/domain/webhooks/event";
import { and, eq, sql } from "drizzle-orm";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue } from "../../platform/jobs/job.ts";
import { deliverWebhook } from "./deliver-webhook.ts";
import { webhookDeliveries, webhooks } from "./tables.ts";

const findListeners = prepared((db) =>
  db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(
      and(
        eq(webhooks.partnerId, sql.placeholder("partnerId")),
        webhooks.enabled,
        sql`${webhooks.events} ? ${sql.placeholder("type")}`,
      ),
    )
    // Deleting a webhook at this moment must not fail the order's change.
    .for("key share"),
);

/** Tells every webhook that wants this event, if the transaction commits. `order` is as the event left it. */
export async function emitEvent(
  installation: Installation,
  tx: Database,
  order: StoredOrder,
  { type, ...particulars }: OrderEvent,
): Promise<void> {
  if (order.practice) return;
  const listeners = await findListeners(tx, { partnerId: order.partnerId, type });
  if (listeners.length === 0) return;

  const now = installation.now();
  const payload = {
    type,
    timestamp: now.toISOString(),
    data: { ...factsOf(order), ...particulars },
  };
  const deliveries = await tx
    .insert(webhookDeliveries)
    .values(listeners.map(({ id }) => ({ webhookId: id, payload, nextAttemptAt: now, createdAt: now })))
    .returning({
      lane: webhookDeliveries.webhookId,
      deliveryId: webhookDeliveries.id,
      failures: webhookDeliveries.failures,
    });
  for (const delivery of deliveries)
    await enqueue(installation, tx, deliverWebhook, { ...delivery, partnerId: order.partnerId });
}

function factsOf(order: StoredOrder): OrderFacts {
  return {
    order_id: order.id,
    ref_no: referenceOf(order.number),
    status: stageViews[order.stage].status,
    stage: order.stage,
    version: order.version,
    total_amount: toAed(order.totalFils),
    balance_due: toAed(balanceDueFils(order)),
  };
}
