import type { Outcome } from "@hamper/domain/orders/circumstances";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { eq } from "drizzle-orm";
import { customerWithPhone } from "../../customers/profiles/customer-with-phone.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findOrder } from "../records/find-orders.ts";
import { derivedColumns, legRow, type StoredOrder } from "../records/stored-order.ts";
import { legs, orders } from "../records/tables.ts";

/** Writes the next version of a locked order. The caller records why, with `recordChange`. */
export async function saveOrder(
  { now }: Installation,
  tx: Database,
  before: StoredOrder,
  { order, endedAttempts }: Outcome,
): Promise<StoredOrder> {
  const { id, partnerId } = before;
  const phone = order.contact.phoneNumber;
  const customerId =
    phone === before.contact.phoneNumber
      ? before.customerId
      : await customerWithPhone(tx, partnerId, phone, now());

  await tx
    .update(orders)
    .set({ ...order, ...derivedColumns(order), customerId, version: before.version + 1, updatedAt: now() })
    .where(eq(orders.id, id));

  const changedLegs = legKinds.filter((kind) => order[kind] !== before[kind]).map((kind) => order[kind]);
  for (const leg of [...endedAttempts, ...changedLegs]) {
    const row = legRow(before, leg);
    await tx
      .insert(legs)
      .values(row)
      .onConflictDoUpdate({ target: [legs.orderId, legs.kind, legs.attempt], set: row });
  }
  return findOrder(tx, partnerId, id);
}
