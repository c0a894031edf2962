import { actionFor, type CustomerAction } from "@hamper/domain/order-links/customer-action";
import type { Caller } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { applyAction } from "../orders/change-order.ts";
import { lockOrder } from "../orders/find-orders.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import { spend } from "../rate-limits/spend.ts";

/** Each move keeps an attempt and may send a message, so an order cannot be moved without end. */
const rescheduling = { name: "customer reschedules", uses: 10, minutes: 24 * 60 };

export async function actAsCustomer(
  installation: Installation,
  caller: Caller,
  orderId: string,
  request: CustomerAction,
): Promise<StoredOrder> {
  if (request.action === "reschedule") await spend(installation, rescheduling, orderId);
  return installation.db.transaction(async (tx) => {
    const order = await lockOrder(tx, caller.partner.id, orderId);
    return applyAction(installation, tx, caller, order, actionFor(order, request, installation.now()));
  });
}
