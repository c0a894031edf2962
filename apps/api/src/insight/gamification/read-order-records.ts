import type { OrderRecord } from "@hamper/domain/gamification/order-record";
import { standingEvents } from "@hamper/domain/orders/moves";
import { and, eq, exists, inArray, sql } from "drizzle-orm";
import { complaints, isCountedComplaint } from "../../care/complaints/tables.ts";
import { ratings } from "../../care/ratings/tables.ts";
import { legs, orderEvents, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";

export async function readOrderRecords(
  db: Database,
  ids: string[],
): Promise<(OrderRecord & { id: string })[]> {
  const countedComplaints = db
    .select({ id: complaints.id })
    .from(complaints)
    .where(and(eq(complaints.orderId, orders.id), isCountedComplaint));
  const rows = await db
    .select({
      id: orders.id,
      stage: orders.stage,
      createdAt: orders.createdAt,
      rating: { stars: ratings.stars, at: ratings.createdAt },
      complained: exists(countedComplaints).mapWith(Boolean),
    })
    .from(orders)
    .leftJoin(ratings, eq(ratings.orderId, orders.id))
    .where(inArray(orders.id, ids));

  const attempts = await db.select().from(legs).where(inArray(legs.orderId, ids));
  const { id, details, orderId, event, fromStage, toStage, at, actorKind, actorId } = orderEvents;
  const personId = sql<string | null>`case when ${actorKind} = 'person' then ${actorId} end`;
  const steps = await db
    .select({ id, details, orderId, event, fromStage, toStage, at, personId })
    .from(orderEvents)
    .where(inArray(orderId, ids))
    .orderBy(orderEvents.id);

  return rows.map((order) => ({
    ...order,
    attempts: attempts.filter((leg) => leg.orderId === order.id),
    history: standingEvents(steps.filter((step) => step.orderId === order.id)),
  }));
}
