import type { Stage } from "@hamper/domain/orders/stages";
import type { Attention } from "@hamper/domain/overview/overview";
import { dubaiDate, dubaiMinute } from "@hamper/domain/time/dubai-time";
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { partners } from "../../identity/partners/tables.ts";
import { isFlagged, legs, orders } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";

/** One statement, each part of which reads an index of open work. */
export function readAttention(db: Database, partnerId: string, now: Date): Promise<Attention> {
  const countOrders = (...conditions: SQL[]): SQL<number> =>
    db.$count(orders, and(eq(orders.partnerId, partnerId), ...conditions));
  const at = (stage: Stage): SQL => eq(orders.stage, stage);
  const openLeg = and(eq(legs.partnerId, partnerId), isNull(legs.outcome));
  const openPickup = and(eq(legs.orderId, orders.id), eq(legs.kind, "pickup"), isNull(legs.outcome));
  const slotHasEnded = sql`(${legs.date}, ${legs.endMinute}) <= (${dubaiDate(now)}::date, ${dubaiMinute(now)}::int)`;

  return db
    .select({
      new: countOrders(at("new")),
      unassigned: countOrders(
        at("confirmed"),
        isNull(sql`(select ${legs.technicianId} from ${legs} where ${openPickup})`),
      ),
      overdue: db.$count(legs, and(openLeg, slotHasEnded)),
      flagged: countOrders(isFlagged),
    })
    .from(partners)
    .where(eq(partners.id, partnerId))
    .then(onlyRow);
}
