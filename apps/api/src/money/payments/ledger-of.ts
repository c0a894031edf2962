import { fullName } from "@hamper/domain/customers/contact";
import type { EntryView } from "@hamper/domain/payments/payment";
import { eq } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { allocations, payments } from "./tables.ts";

/** Oldest first. The caller has found the order within its partner. */
export async function ledgerOf(db: Database, order: { id: string }): Promise<EntryView[]> {
  const rows = await db
    .select({
      entry: payments,
      amountFils: allocations.amountFils,
      person: { firstName: people.firstName, lastName: people.lastName },
    })
    .from(allocations)
    .innerJoin(payments, eq(payments.id, allocations.paymentId))
    .leftJoin(people, eq(people.id, payments.actorId))
    .where(eq(allocations.orderId, order.id))
    .orderBy(payments.id);
  return rows.map(({ entry: { id, kind, method, mark, at }, amountFils, person }) => ({
    id,
    kind,
    method,
    amountFils,
    mark,
    at: at.toISOString(),
    takenBy: person && fullName(person),
  }));
}
