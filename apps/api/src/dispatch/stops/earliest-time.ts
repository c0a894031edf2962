import type { Tap } from "@hamper/domain/stops/tap";
import { and, eq, max, sql } from "drizzle-orm";
import { orderNotFound } from "../../orders/records/find-orders.ts";
import { orderEvents } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { taps } from "./tables.ts";

const { placeholder } = sql;

const findEarliest = prepared((db) => {
  const lastTap = db
    .select({ at: max(taps.at) })
    .from(taps)
    .where(and(eq(taps.orderId, placeholder("orderId")), eq(taps.technicianId, placeholder("technicianId"))));
  return db
    .select({ at: sql`greatest(${orderEvents.at}, ${lastTap})`.mapWith(orderEvents.at) })
    .from(orderEvents)
    .where(
      and(
        eq(orderEvents.orderId, placeholder("orderId")),
        eq(orderEvents.event, "assign"),
        eq(sql`${orderEvents.details} ->> 'technicianId'`, placeholder("technicianId")),
        eq(sql`${orderEvents.details} ->> 'leg'`, placeholder("leg")),
      ),
    )
    .orderBy(orderEvents.id)
    .limit(1);
});

/**
 * A tap cannot come before the technician's last one on the order, nor before they were first given the leg.
 * The history is asked, because the leg forgets whose it was. To anyone never given it, the order is unknown.
 */
export async function earliestTime(tx: Database, technicianId: string, { orderId, leg }: Tap): Promise<Date> {
  const [earliest] = await findEarliest(tx, { orderId, technicianId, leg });
  if (!earliest) throw orderNotFound();
  return earliest.at;
}
