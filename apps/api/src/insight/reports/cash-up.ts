import { fullName } from "@hamper/domain/customers/contact";
import { referenceOf } from "@hamper/domain/orders/order";
import { inPersonMethods } from "@hamper/domain/payments/payment";
import { type CashUp, cashUpOf } from "@hamper/domain/reports/reports";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, inArray } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import { allocations, payments } from "../../money/payments/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { within } from "../../platform/database/within.ts";

/** A day's takings by person. Money counts for the day on which it changed hands, however late we heard. */
export async function cashUp(db: Database, partnerId: string, date: IsoDate): Promise<CashUp[]> {
  const rows = await db
    .select({
      entry: payments,
      orderId: orders.id,
      orderNumber: orders.number,
      person: { id: people.id, firstName: people.firstName, lastName: people.lastName },
    })
    .from(payments)
    .innerJoin(allocations, eq(allocations.paymentId, payments.id))
    .innerJoin(orders, eq(orders.id, allocations.orderId))
    .innerJoin(people, eq(people.id, payments.actorId))
    .where(
      and(
        eq(payments.partnerId, partnerId),
        within(payments.at, { from: date, to: date }),
        inArray(payments.method, inPersonMethods),
      ),
    )
    .orderBy(people.firstName, payments.at, payments.id);

  const names = new Map(rows.map(({ person }) => [person.id, fullName(person)]));
  return [...names].map(([personId, takenBy]) => {
    const takings = rows
      .filter(({ person }) => person.id === personId)
      .map(({ entry: { id, kind, method, amountFils, mark, at }, orderId, orderNumber }) => ({
        ...{ id, kind, method, amountFils, mark, orderId, takenBy },
        at: at.toISOString(),
        reference: referenceOf(orderNumber),
      }));
    return cashUpOf(personId, takenBy, takings);
  });
}
