import { occasionOf } from "@hamper/domain/invoices/next-invoice";
import { m } from "@hamper/messages";
import { issueInvoicesFor } from "../../money/invoices/issue-invoices.ts";
import { entriesOf } from "../../money/payments/entries-of.ts";
import { recordPayment } from "../../money/payments/record-payment.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { ReceivedTap } from "./received-tap.ts";

/** Money taken at the door is in the technician's pocket, so it is recorded whatever becomes of the tap. */
export async function recordDoorPayment(
  installation: Installation,
  tx: Database,
  { caller, order, tap: { id: key, deed }, at }: ReceivedTap,
): Promise<StoredOrder> {
  if (deed.kind !== "complete" || !deed.payment) return order;
  return recordPayment(installation, tx, caller, order, {
    kind: "payment",
    ...deed.payment,
    alreadyTaken: true,
    atTheDoor: true,
    key,
    at,
  });
}

/** The handover's invoice covers money at the door. If the tap led to no handover, the money was paid ahead. */
export async function invoiceDoorPayment(
  installation: Installation,
  tx: Database,
  { caller, order, at }: ReceivedTap,
  beforeTap: StoredOrder,
): Promise<void> {
  if (order.paidFils === beforeTap.paidFils) return;
  const afterTap = await findOrder(tx, order.partnerId, order.id);
  if (occasionOf(beforeTap, afterTap) === "payment_ahead")
    await issueInvoicesFor(installation, tx, caller.partner, afterTap, "payment_ahead", at);
}

/** Answers an undone tap's payment with a refund, so that making the tap again does not count it twice. */
export async function reverseDoorPayment(
  installation: Installation,
  tx: Database,
  { caller, order, tap, at }: ReceivedTap,
  undoneTapId: string,
): Promise<StoredOrder> {
  const payment = (await entriesOf(tx, order)).find(({ key }) => key === undoneTapId);
  if (!payment?.method) return order;
  const refund = {
    kind: "refund",
    method: payment.method,
    amountFils: payment.amountFils,
    stillOwed: true,
  } as const;
  return recordPayment(installation, tx, caller, order, {
    ...refund,
    key: tap.id,
    at,
    note: m.payment_tap_undone(),
  });
}
