import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import { recordPayment } from "../../money/payments/record-payment.ts";
import { payments } from "../../money/payments/tables.ts";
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
    key,
    at,
  });
}

/** Answers an undone tap's payment with a refund, so that making the tap again does not count it twice. */
export async function reverseDoorPayment(
  installation: Installation,
  tx: Database,
  { caller, order, tap, at }: ReceivedTap,
  undoneTapId: string,
): Promise<void> {
  const [payment] = await tx
    .select()
    .from(payments)
    .where(and(eq(payments.orderId, order.id), eq(payments.key, undoneTapId)));
  if (!payment?.method) return;
  const refund = {
    kind: "refund",
    method: payment.method,
    amountFils: payment.amountFils,
    stillOwed: true,
  } as const;
  await recordPayment(installation, tx, caller, order, {
    ...refund,
    key: tap.id,
    at,
    note: m.payment_tap_undone(),
  });
}
