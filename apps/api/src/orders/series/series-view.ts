import { referenceOf } from "@hamper/domain/orders/order";
import { writtenSlot } from "@hamper/domain/scheduling/slot";
import { dateAfter } from "@hamper/domain/series/plan";
import type { SeriesView } from "@hamper/domain/series/series";
import { addDays } from "@hamper/domain/time/dubai-time";
import type { Installation } from "../../platform/installation/installation.ts";
import { orderLink } from "../records/order-view.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { includesOrder, laterOrders } from "./find-series.ts";
import { type SeriesRow, series } from "./tables.ts";

/** The series that an order belongs to, with the pickups that follow that order. */
export async function seriesView(
  { db, config }: Installation,
  order: StoredOrder,
): Promise<SeriesView | null> {
  const [row] =
    order.frequency === "once" ? [] : await db.select().from(series).where(includesOrder(order.id));
  if (!row) return null;
  const booked = (await laterOrders(db, row, order)).map((later) => ({
    date: later.pickup.date,
    ...writtenSlot(later.pickup),
    skipped: false,
    order: { reference: referenceOf(later.number), link: orderLink(config, later) },
  }));
  const planned = plannedDates(row).map((date) => ({
    date,
    time: row.plan.pickup.time,
    evening: row.plan.pickup.afterMidnight && addDays(date, -1),
    skipped: row.skippedDates.includes(date),
    order: null,
  }));
  return { frequency: row.plan.frequency, status: row.status, upcoming: [...booked, ...planned] };
}

/** The next days that have no order yet: as far ahead as one can be skipped. */
export function plannedDates({ status, plan, nextDate }: SeriesRow): string[] {
  return status === "stopped" ? [] : [0, 1, 2].map((times) => dateAfter(plan, nextDate, times));
}
