import type { EntryView } from "@hamper/domain/payments/payment";
import { eq } from "drizzle-orm";
import { actorName } from "../../identity/api-keys/actor-name.ts";
import type { Database } from "../../platform/database/database.ts";
import { isReturn } from "./add-entry.ts";
import { allocations, payments } from "./tables.ts";

/** Oldest first. The caller has found the order within its partner. */
export async function ledgerOf(db: Database, order: { id: string }): Promise<EntryView[]> {
  const rows = await db
    .select({
      entry: payments,
      amountFils: allocations.amountFils,
      takenBy: actorName(payments.actorId),
    })
    .from(allocations)
    .innerJoin(payments, eq(payments.id, allocations.paymentId))
    .where(eq(allocations.orderId, order.id))
    .orderBy(payments.id);
  return rows.map(({ entry: { id, kind, method, mark, correctsId, key, at }, amountFils, takenBy }) => ({
    id,
    kind,
    method,
    amountFils,
    mark,
    correctsId,
    returned: isReturn({ key }),
    at: at.toISOString(),
    takenBy,
  }));
}
