import type { BulkTakeBack, BulkTakenBack } from "@hamper/domain/boards/bulk";
import { Refusal } from "@hamper/domain/refusal";
import type { Caller } from "../../identity/access/caller.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { Installation } from "../../platform/installation/installation.ts";

/** Each order goes back whole or not at all, and holds up no other. Results are in the targets' order. */
export async function takeBackInBulk(
  installation: Installation,
  caller: Caller,
  { targets, note }: BulkTakeBack,
): Promise<BulkTakenBack[]> {
  // An Undo that was pressed in time is in time for its last order too.
  const at = installation.now();
  const results: BulkTakenBack[] = [];
  for (const { id, eventIds } of targets) {
    const attempt = installation.db.transaction(async (tx): Promise<BulkTakenBack> => {
      let order = await lockOrder(tx, caller.partner.id, id);
      for (const eventId of eventIds.toSorted((a, b) => b - a))
        order = await applyAction(
          installation,
          tx,
          caller,
          order,
          { action: "take_back", eventId, note },
          { at },
        );
      return { outcome: "done", detail: "" };
    });
    results.push(await attempt.catch(skipped));
  }
  return results;
}

function skipped(error: unknown): BulkTakenBack {
  if (!(error instanceof Refusal)) throw error;
  return { outcome: error.field === "note" ? "needs_reason" : "refused", detail: error.message };
}
