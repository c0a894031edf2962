import { awaitsApproval } from "../orders/approval.ts";
import { balanceDueFils } from "../orders/balance.ts";
import type { Order } from "../orders/order.ts";
import { isHandedOver } from "../orders/stages.ts";
import { isInUndoWindow } from "../stops/undo.ts";

/** Stripe takes nothing under AED 2. */
const minimumChargeFils = 200;

/** Time for a driver to undo a wrong tap, and for cash that was taken with no signal to be heard of. */
export const chargeDelaySeconds = 10 * 60;

/** What a card may be asked for: the balance of a real bill, never an estimate. */
export function payableFils(order: Order): number {
  const dueFils = balanceDueFils(order);
  return order.billed && !awaitsApproval(order) && dueFils >= minimumChargeFils ? dueFils : 0;
}

/** A saved card is charged only once the service is beyond doubt, since a late delivery lowers the bill. */
export function isChargeDue(order: Order, now: Date): boolean {
  const { finishedAt } = order.delivery;
  return isHandedOver(order.stage) && !isInUndoWindow(finishedAt ?? now, now) && payableFils(order) > 0;
}
