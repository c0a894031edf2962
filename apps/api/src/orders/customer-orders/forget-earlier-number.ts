import { eq } from "drizzle-orm";
import { customers } from "../../customers/profiles/tables.ts";
import { forgetCodes } from "../../customers/verification/forget-codes.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { RecordedChange } from "../life-cycle/record-change.ts";
import { orders } from "../records/tables.ts";

/** Once its last order has moved to a corrected phone, nothing would lead an erasure back to the earlier number. */
export async function forgetEarlierNumber(
  _installation: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  if (before && before.customerId !== after.customerId) await forgetIfWithoutOrders(tx, before.customerId);
}

export async function forgetIfWithoutOrders(tx: Database, customerId: string): Promise<void> {
  // A booking under this number holds the same lock, so its order is either counted here or made afresh.
  const [customer] = await tx.select().from(customers).where(eq(customers.id, customerId)).for("update");
  if (!customer || (await tx.$count(orders, eq(orders.customerId, customerId))) > 0) return;
  await forgetCodes(tx, customer);
  await tx.delete(customers).where(eq(customers.id, customerId));
}
