import { eq, getTableColumns, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { EntryRow } from "./add-entry.ts";
import { allocations, payments } from "./tables.ts";

const selectEntries = prepared((db) =>
  db
    .select({ ...getTableColumns(payments), amountFils: allocations.amountFils })
    .from(allocations)
    .innerJoin(payments, eq(payments.id, allocations.paymentId))
    .where(eq(allocations.orderId, sql.placeholder("id")))
    .orderBy(payments.id),
);

/** The entries allocated to an order, oldest first, each at the amount that is the order's. */
export function entriesOf(db: Database, { id }: { id: string }): Promise<EntryRow[]> {
  return selectEntries(db, { id });
}
