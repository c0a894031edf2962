import { orderNews } from "@hamper/domain/notifications/order-news";
import { awaitsApproval } from "@hamper/domain/orders/approval";
import type { Order } from "@hamper/domain/orders/order";
import { and, eq } from "drizzle-orm";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { markRead } from "./mark-read.ts";
import { notify } from "./notify.ts";
import { notifications } from "./tables.ts";

export async function notifyOfChange(
  installation: Installation,
  tx: Database,
  { caller: { actor }, event, before, after }: RecordedChange,
): Promise<void> {
  const { partnerId, id: orderId } = after;
  // Once anyone has answered a booking it is news to nobody, or a busy day would bury what matters.
  if (before?.stage === "new" && after.stage !== "new") {
    const booking = and(eq(notifications.orderId, orderId), eq(notifications.kind, "new_booking"));
    await markRead(installation, tx, partnerId, booking);
  }
  if (before?.flags.includes("driver_conflict") && !after.flags.includes("driver_conflict")) {
    const conflict = and(eq(notifications.orderId, orderId), eq(notifications.kind, "driver_conflict"));
    await markRead(installation, tx, partnerId, conflict);
  }
  if (before && awaitsAnswer(before) && !awaitsAnswer(after)) {
    const call = and(eq(notifications.orderId, orderId), eq(notifications.kind, "call_customer"));
    await markRead(installation, tx, partnerId, call);
  }
  const kind = orderNews({ event, actor, before, after });
  if (kind) await notify(installation, tx, { partnerId, kind, orderId, by: actor });
}

function awaitsAnswer(order: Order): boolean {
  return order.stage === "quote_sent" || awaitsApproval(order);
}
