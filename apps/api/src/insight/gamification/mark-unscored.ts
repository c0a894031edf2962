import { bearsOnScores } from "@hamper/domain/gamification/order-record";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { unscoredOrders } from "./tables.ts";

/** All that an order's change pays for scoring is this one insert. `updateScores` does the rest, in batches. */
export async function markUnscored(tx: Database, partnerId: string, orderId: string): Promise<void> {
  await insertRows(tx, unscoredOrders, [{ partnerId, orderId }]);
}

export async function markChangeUnscored(
  _installation: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  if (bearsOnScores(before, after)) await markUnscored(tx, after.partnerId, after.id);
}
