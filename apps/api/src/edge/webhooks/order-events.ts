import { toAed } from "@hamper/domain/money/fils";
import { stageViews } from "@hamper/domain/orders/stages";
import type { RaisedComplaint } from "../../care/complaints/raise-complaint.ts";
import type { RatedOrder } from "../../care/ratings/rate-order.ts";
import type { ReceivedPayment } from "../../money/payments/record-payment.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { emitEvent } from "./emit-event.ts";

export async function emitOrderChange(
  installation: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  if (!before) return emitEvent(installation, tx, after, { type: "order.created" });
  if (before.stage === after.stage) return;
  await emitEvent(installation, tx, after, {
    type: "order.status_changed",
    previous_status: stageViews[before.stage].status,
    previous_stage: before.stage,
  });
}

export function emitOrderPaid(
  installation: Installation,
  tx: Database,
  { order, amountFils, method, mark }: ReceivedPayment,
): Promise<void> {
  const payment = { amount: toAed(amountFils), method, ...(mark && { test: true as const }) };
  return emitEvent(installation, tx, order, { type: "order.paid", ...payment });
}

export function emitOrderRated(
  installation: Installation,
  tx: Database,
  { order, stars }: RatedOrder,
): Promise<void> {
  return emitEvent(installation, tx, order, { type: "order.rated", stars });
}

export function emitOrderComplained(
  installation: Installation,
  tx: Database,
  { order, complaint: { id, reason } }: RaisedComplaint,
): Promise<void> {
  return emitEvent(installation, tx, order, { type: "order.complained", complaint_id: id, reason });
}
