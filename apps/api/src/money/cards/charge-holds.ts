import { chargeDelaySeconds, isChargeDue } from "@hamper/domain/cards/charging";
import { and, eq, gt, isNull, or } from "drizzle-orm";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { chargeHolds } from "./tables.ts";

type Hold = typeof chargeHolds.$inferSelect;

export async function saveHold(tx: Database, hold: Hold): Promise<void> {
  await tx
    .insert(chargeHolds)
    .values(hold)
    .onConflictDoUpdate({ target: chargeHolds.complaintId, set: hold });
}

/** The holds that count. One that was released lasts as long again as the wait after a delivery, for the office to put things right. */
export function holdsOn(db: Database, orderId: string, now: Date): Promise<Hold[]> {
  const since = new Date(now.getTime() - chargeDelaySeconds * 1000);
  const counts = or(isNull(chargeHolds.releasedAt), gt(chargeHolds.releasedAt, since));
  return db
    .select()
    .from(chargeHolds)
    .where(and(eq(chargeHolds.orderId, orderId), counts));
}

/** The saved card may be charged with nobody asking for it. */
export async function isUnopposed(db: Database, order: StoredOrder, now: Date): Promise<boolean> {
  return isChargeDue(order, now) && (await holdsOn(db, order.id, now)).length === 0;
}
