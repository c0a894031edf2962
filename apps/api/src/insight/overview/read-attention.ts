import { plannedStatusOf, stages } from "@hamper/domain/orders/stages";
import type { Attention } from "@hamper/domain/overview/overview";
import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { partners } from "../../identity/partners/tables.ts";
import { isReal } from "../../orders/records/is-real.ts";
import { isLegOverdue } from "../../orders/records/leg-rules.ts";
import { isFlagged, legs, orders } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";

const needingTechnician = stages.filter((stage) => plannedStatusOf(stage, false) === "unassigned");

/** One statement, each part of which reads an index of open work. */
export function readAttention(db: Database, partnerId: string, now: Date): Promise<Attention> {
  const countOrders = (...conditions: SQL[]): SQL<number> =>
    db.$count(orders, and(eq(orders.partnerId, partnerId), isReal(orders.number, partnerId), ...conditions));
  const openPickup = and(eq(legs.orderId, orders.id), eq(legs.kind, "pickup"), isNull(legs.outcome));

  return db
    .select({
      new: countOrders(eq(orders.stage, "new")),
      unassigned: countOrders(
        inArray(orders.stage, needingTechnician),
        isNull(sql`(select ${legs.technicianId} from ${legs} where ${openPickup})`),
      ),
      overdue: db.$count(
        legs,
        and(eq(legs.partnerId, partnerId), isLegOverdue(now), isReal(legs.orderId, partnerId)),
      ),
      flagged: countOrders(isFlagged),
    })
    .from(partners)
    .where(eq(partners.id, partnerId))
    .then(onlyRow);
}
