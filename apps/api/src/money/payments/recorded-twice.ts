import type { Order } from "@hamper/domain/orders/order";
import { standingEntries } from "@hamper/domain/payments/correction";
import type { EntryView } from "@hamper/domain/payments/payment";
import { sameMoneyAs } from "@hamper/domain/payments/same-money";
import { totalsOf } from "@hamper/domain/pricing/totals";
import { sumOf } from "@hamper/domain/sum-of";
import { and, eq } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { ledgerOf } from "./ledger-of.ts";
import { allocations, payments } from "./tables.ts";

/** The office's entry that may be a technician's money over again. `claimedFils` is what a claim would add to theirs. */
export async function recordedTwice(
  db: Database,
  order: Pick<Order, "lines" | "paidFils"> & { id: string },
  claimedFils = 0,
): Promise<EntryView | null> {
  const excessFils = order.paidFils + claimedFils - totalsOf(order.lines).totalFils;
  if (excessFils <= 0) return null;
  const atTheDoor = await db
    .select({ id: payments.id })
    .from(allocations)
    .innerJoin(payments, eq(payments.id, allocations.paymentId))
    .innerJoin(people, eq(people.id, payments.actorId))
    .where(and(eq(allocations.orderId, order.id), eq(people.role, "technician")));
  const isAtTheDoor = (entry: EntryView): boolean => atTheDoor.some(({ id }) => id === entry.id);
  const paid = standingEntries(await ledgerOf(db, order)).filter(({ kind }) => kind === "payment");
  const doorFils = claimedFils + sumOf(paid.filter(isAtTheDoor), ({ amountFils }) => amountFils);
  const others = paid.filter((entry) => !isAtTheDoor(entry));
  return sameMoneyAs(doorFils, others, excessFils) ?? null;
}
