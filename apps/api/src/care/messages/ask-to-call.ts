import { isPageKind } from "@hamper/domain/messages/kinds";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { notify } from "../notifications/notify.ts";
import { lacksOrderLink } from "./lacks-order-link.ts";
import type { Message } from "./tables.ts";

/** Asks the office to call a customer who must act on an order page that they cannot reach. Says whether it did. */
export async function askToCall(
  installation: Installation,
  tx: Database,
  order: StoredOrder,
  about: Message["kind"],
): Promise<boolean> {
  if (!isPageKind(about) || !(await lacksOrderLink(tx, installation.config, order))) return false;
  const { partnerId, id: orderId } = order;
  await notify(installation, tx, { partnerId, orderId, kind: "call_customer", details: { about } });
  return true;
}

/** The email or WhatsApp message that was to bring the link has been given up. */
export async function askToCallInstead(
  installation: Installation,
  tx: Database,
  { partnerId, orderId, kind, channel, status }: Message,
): Promise<void> {
  if (orderId && channel !== "sms" && status === "failed")
    await askToCall(installation, tx, await findOrder(tx, partnerId, orderId), kind);
}
