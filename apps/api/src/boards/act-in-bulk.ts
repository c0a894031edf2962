import type { BulkAction, BulkRequest, BulkResult, BulkTarget } from "@hamper/domain/boards/bulk";
import { legKinds } from "@hamper/domain/orders/leg";
import { checkMove } from "@hamper/domain/orders/preconditions";
import { canMove } from "@hamper/domain/orders/transitions";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Database } from "../database/database.ts";
import type { Caller } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { applyAction } from "../orders/change-order.ts";
import { lockOrder } from "../orders/find-orders.ts";
import { autoAssign } from "./auto-assign.ts";

/** Each order has a transaction of its own, so one refusal holds up no other. Results are in the targets' order. */
export async function actInBulk(
  installation: Installation,
  caller: Caller,
  { action, targets }: BulkRequest,
): Promise<BulkResult[]> {
  const results: BulkResult[] = [];
  for (const target of targets) {
    const attempt = installation.db.transaction((tx) => actOn(installation, tx, caller, action, target));
    results.push(await attempt.catch(skipped));
  }
  return results;
}

async function actOn(
  installation: Installation,
  tx: Database,
  caller: Caller,
  action: BulkAction,
  { id, leg, version }: BulkTarget,
): Promise<BulkResult> {
  const order = await lockOrder(tx, caller.partner.id, id);
  if (action === "assign") {
    // No version is checked: filling a stop that is still empty overwrites nobody's work.
    if (order[leg].technicianId) throw new Refusal("conflict", m.bulk_already_assigned());
    return { outcome: "done", detail: await autoAssign(installation, tx, caller, order, [leg]) };
  }

  const move = action === "dispatch" ? (`dispatch_${leg}` as const) : "accept";
  if (action === "dispatch" && canMove(order.stage, move) && !order[leg].technicianId) {
    return { outcome: "no_technician", detail: m.move_needs_technician() };
  }
  // "This order is now Cancelled" says more than that its version is stale, so the move is checked first.
  checkMove(order, move);
  const moved = await applyAction(installation, tx, caller, order, { action: move }, { version });
  const detail =
    action === "accept_and_assign" ? await autoAssign(installation, tx, caller, moved, legKinds) : "";
  return { outcome: "done", detail };
}

function skipped(error: unknown): BulkResult {
  if (!(error instanceof Refusal)) throw error;
  return { outcome: "refused", detail: error.message };
}
