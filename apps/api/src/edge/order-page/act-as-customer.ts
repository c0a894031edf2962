import { actionFor, type CustomerAction } from "@hamper/domain/order-links/customer-action";
import type { Caller } from "../../identity/access/caller.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";

/** Each move keeps an attempt and may send a message, so an order cannot be moved without end. */
const rescheduling = { name: "customer reschedules", uses: 10, minutes: 24 * 60 };

export async function actAsCustomer(
  installation: Installation,
  caller: Caller,
  orderId: string,
  request: CustomerAction,
): Promise<StoredOrder> {
  if (request.action === "reschedule") await countAgainstLimit(installation, rescheduling, orderId);
  return installation.db.transaction(async (tx) => {
    const order = await lockOrder(tx, caller.partner.id, orderId);
    return applyAction(
      installation,
      tx,
      caller,
      order,
      actionFor(order, request, caller.partner.settings, installation.now()),
    );
  });
}
