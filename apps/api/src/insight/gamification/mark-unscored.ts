import { affectsScores } from "@hamper/domain/gamification/order-record";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { unscoredOrders } from "./tables.ts";

/** All that an order's change pays for scoring is this one insert. `updateScores` does the rest, in batches. */
export async function markUnscored(
  _: Installation,
  tx: Database,
  { order }: { order: Pick<StoredOrder, "id" | "partnerId"> },
): Promise<void> {
  await insertRows(tx, unscoredOrders, [{ partnerId: order.partnerId, orderId: order.id }]);
}

export async function markChangeUnscored(
  installation: Installation,
  tx: Database,
  { event, before, after, reversed }: RecordedChange,
): Promise<void> {
  if (after.practice) return;
  if (reversed || event === "accept_claim" || affectsScores(before, after))
    await markUnscored(installation, tx, { order: after });
}
