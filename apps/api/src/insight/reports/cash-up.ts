import { referenceOf } from "@hamper/domain/orders/order";
import { inPersonMethods } from "@hamper/domain/payments/methods";
import { type CashUp, type CashUpEntry, cashUpOf } from "@hamper/domain/reports/reports";
import { sumOf } from "@hamper/domain/sum-of";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, inArray, not } from "drizzle-orm";
import { actorName } from "../../identity/api-keys/actor-name.ts";
import { allocations, payments } from "../../money/payments/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { within } from "../../platform/database/within.ts";

type Taken = typeof payments.$inferSelect & { takenBy: string | null };
type Part = Pick<CashUpEntry, "orderId" | "reference" | "amountFils">;

/** A day's takings by person or key. Money counts for the day on which it changed hands, however late we heard. */
export async function cashUp(db: Database, partnerId: string, date: IsoDate): Promise<CashUp[]> {
  const takenBy = actorName(payments.actorId);
  const rows = await db
    .select({
      entry: payments,
      takenBy,
      allocatedFils: allocations.amountFils,
      order: { id: orders.id, number: orders.number },
    })
    .from(payments)
    .leftJoin(allocations, eq(allocations.paymentId, payments.id))
    .leftJoin(orders, eq(orders.id, allocations.orderId))
    .where(
      and(
        eq(payments.partnerId, partnerId),
        within(payments.at, { from: date, to: date }),
        inArray(payments.method, inPersonMethods),
        not(payments.practice),
      ),
    )
    .orderBy(takenBy, payments.at, payments.id, orders.number);

  const taken = new Map<number, Taken & { parts: Part[] }>();
  for (const { entry, takenBy, allocatedFils, order } of rows) {
    const parts = taken.get(entry.id)?.parts ?? [];
    if (order && allocatedFils)
      parts.push({ orderId: order.id, reference: referenceOf(order.number), amountFils: allocatedFils });
    taken.set(entry.id, { ...entry, takenBy, parts });
  }

  const entries = [...taken.values()];
  const takers = new Map(entries.map((entry) => [entry.actorId, entry]));
  return [...takers.values()].map(({ actorId, actorKind, takenBy }) =>
    cashUpOf(
      { id: actorId ?? actorKind, name: takenBy ?? "", isKey: actorKind === "api_key" },
      entries.filter((entry) => entry.actorId === actorId).flatMap((entry) => takingsOf(entry, entry.parts)),
    ),
  );
}

/** A taking for each order that the money went to, and one for whatever is left. */
function takingsOf(taken: Taken, parts: Part[]): CashUpEntry[] {
  const { id, kind, method, amountFils, mark, correctsId, at, takenBy } = taken;
  const rest = {
    orderId: null,
    reference: null,
    amountFils: amountFils - sumOf(parts, (part) => part.amountFils),
  };
  return [...parts, rest]
    .filter((part) => part.amountFils > 0)
    .map((part) => ({
      id,
      kind,
      method,
      mark,
      correctsId,
      returned: false,
      takenBy,
      at: at.toISOString(),
      ...part,
    }));
}
