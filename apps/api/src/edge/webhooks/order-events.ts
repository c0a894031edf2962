import { toAed } from "@hamper/domain/money/fils";
import { stageViews } from "@hamper/domain/orders/stages";
import { changedFields } from "@hamper/domain/webhooks/changed-fields";
import type { OrderFacts, WebhookEvent } from "@hamper/domain/webhooks/event";
import type { RaisedComplaint } from "../../care/complaints/raise-complaint.ts";
import type { RatedOrder } from "../../care/ratings/rate-order.ts";
import type { ReceivedPayment } from "../../money/payments/record-payment.ts";
import type { Change } from "../../orders/life-cycle/record-change.ts";
import { orderView } from "../../orders/records/order-view.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { emitEvents } from "./emit-events.ts";
import { orderFacts } from "./order-facts.ts";

export function emitOrderChange(
  installation: Installation,
  tx: Database,
  {
    caller: { partner },
    before,
    after,
    details,
    reversed,
  }: Pick<Change, "caller" | "before" | "after" | "details" | "reversed">,
): Promise<void> {
  return emitAbout(installation, tx, after, (facts) => {
    if (!before) return [{ type: "order.created", data: facts }];
    const { config } = installation;
    const changed = changedFields(orderView(config, partner, before), orderView(config, partner, after));
    const events: WebhookEvent[] = [];
    if (changed.length > 0)
      events.push({ type: "order.updated", data: { ...facts, changed, taken_back: reversed !== undefined } });
    if (before.stage !== after.stage) {
      const previous = { previous_status: stageViews[before.stage].status, previous_stage: before.stage };
      events.push({ type: "order.status_changed", data: { ...facts, ...previous } });
    }
    if (after.paidFils < before.paidFils)
      events.push(refunded(facts, before.paidFils - after.paidFils, details));
    return events;
  });
}

export function emitOrderPaid(
  installation: Installation,
  tx: Database,
  { order, amountFils, method, mark }: ReceivedPayment,
): Promise<void> {
  const payment = { amount: toAed(amountFils), method, ...(mark && { test: true as const }) };
  return emitAbout(installation, tx, order, (facts) => [
    { type: "order.paid", data: { ...facts, ...payment } },
  ]);
}

export function emitOrderRated(
  installation: Installation,
  tx: Database,
  { order, stars }: RatedOrder,
): Promise<void> {
  return emitAbout(installation, tx, order, (facts) => [{ type: "order.rated", data: { ...facts, stars } }]);
}

export function emitOrderComplained(
  installation: Installation,
  tx: Database,
  { order, complaint: { id, reason } }: RaisedComplaint,
): Promise<void> {
  return emitAbout(installation, tx, order, (facts) => [
    { type: "order.complained", data: { ...facts, complaint_id: id, reason } },
  ]);
}

/** `order` is as the events left it. */
async function emitAbout(
  installation: Installation,
  tx: Database,
  order: StoredOrder,
  happened: (facts: OrderFacts) => WebhookEvent[],
): Promise<void> {
  if (!order.practice) await emitEvents(installation, tx, order.partnerId, () => happened(orderFacts(order)));
}

function refunded(
  facts: OrderFacts,
  amountFils: number,
  { method, mark, mistake, movedFrom }: Change["details"] = {},
): WebhookEvent {
  return {
    type: "order.refunded",
    data: {
      ...facts,
      amount: toAed(amountFils),
      method: mistake?.method ?? method ?? "",
      ...((mark === "test" || mark === "void") && { test: true }),
      correction: Boolean(mistake || movedFrom || mark === "mistake"),
    },
  };
}
