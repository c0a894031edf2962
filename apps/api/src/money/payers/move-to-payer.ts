import { and, eq, inArray } from "drizzle-orm";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { coversAnyOf } from "../invoices/find-invoices.ts";
import { invoices } from "../invoices/tables.ts";
import { allocations, payments } from "../payments/tables.ts";

/** A corrected phone makes an order another customer's, and its money goes with it. */
export async function followPayer(
  _installation: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  if (before && before.payerId !== after.payerId) await moveToPayer(tx, before, after.payerId);
}

export async function moveToPayer(
  tx: Database,
  order: { id: string; payerId: string },
  payerId: string,
): Promise<void> {
  const paid = tx
    .select({ id: allocations.paymentId })
    .from(allocations)
    .where(eq(allocations.orderId, order.id));
  await tx
    .update(payments)
    .set({ payerId })
    .where(and(eq(payments.payerId, order.payerId), inArray(payments.id, paid)));

  await tx
    .update(invoices)
    .set({ payerId })
    .where(and(eq(invoices.payerId, order.payerId), coversAnyOf(tx, [order.id])));
}
