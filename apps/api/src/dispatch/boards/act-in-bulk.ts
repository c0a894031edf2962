import type { BulkAction, BulkRequest, BulkResult, BulkTarget } from "@hamper/domain/boards/bulk";
import { legMoves } from "@hamper/domain/orders/leg-moves";
import { checkMove } from "@hamper/domain/orders/preconditions";
import { canMove } from "@hamper/domain/orders/transitions";
import { Refusal } from "@hamper/domain/refusal";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import type { Caller } from "../../identity/access/caller.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder, ordersWithIds } from "../../orders/records/find-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type KeptPlans, keptPlans } from "../planner/kept-plans.ts";
import { measureLater } from "../planner/measure-routes.ts";
import { lockPlans } from "../planner/plan-history.ts";
import { autoAssign } from "./auto-assign.ts";

/** Each order has a transaction of its own, so one refusal holds up no other. Results are in the targets' order. */
export async function actInBulk(
  installation: Installation,
  caller: Caller,
  { action, targets }: BulkRequest,
): Promise<BulkResult[]> {
  const results: BulkResult[] = [];
  const plans = keptPlans(installation, caller.partner);
  await lookAhead(installation, caller, plans, { action, targets });
  for (const target of targets) {
    const attempt = installation.db.transaction((tx) =>
      actOn(installation, tx, caller, action, target, plans),
    );
    results.push(await attempt.catch(skipped));
  }
  for (const date of plans.dates())
    await measureLater(installation, installation.db, caller.partner.id, date);
  return results;
}

/** The embedded database serves nobody else during a transaction, so Auto-assign reads its days before it. */
async function lookAhead(
  { db }: Installation,
  { partner }: Caller,
  plans: KeptPlans,
  { action, targets }: BulkRequest,
): Promise<void> {
  const wanted = targets.flatMap((target) =>
    legsToAssign(action, target).map((leg) => ({ id: target.id, leg })),
  );
  const orders =
    wanted.length > 0
      ? await ordersWithIds(
          db,
          partner.id,
          wanted.map(({ id }) => id),
        )
      : [];
  for (const { id, leg } of wanted) {
    const stop = orders.find((order) => order.id === id)?.[leg];
    if (stop && !stop.technicianId) await plans.readAhead(stop);
  }
}

function legsToAssign(action: BulkAction, { leg }: BulkTarget): readonly LegKind[] {
  if (action === "assign") return [leg];
  return action === "accept_and_assign" ? legKinds : [];
}

async function actOn(
  installation: Installation,
  tx: Database,
  caller: Caller,
  action: BulkAction,
  target: BulkTarget,
  plans: KeptPlans,
): Promise<BulkResult> {
  const { id, leg, version } = target;
  if (legsToAssign(action, target).length > 0) await lockPlans(tx, caller.partner.id);
  const order = await lockOrder(tx, caller.partner.id, id);
  if (action === "assign") {
    // No version is checked: filling a stop that is still empty overwrites nobody's work.
    if (order[leg].technicianId) throw new Refusal("conflict", m.bulk_already_assigned());
    return { outcome: "done", ...(await autoAssign(installation, tx, caller, order, [leg], plans)) };
  }

  const move = action === "dispatch" ? legMoves[leg].dispatch : "accept";
  if (action === "dispatch" && canMove(order.stage, move) && !order[leg].technicianId) {
    return { outcome: "no_technician", detail: m.move_needs_technician(), eventIds: [] };
  }
  // "This order is now Cancelled" says more than that its version is stale, so the move is checked first.
  checkMove(order, move);
  const moved = await applyAction(installation, tx, caller, order, { action: move }, { version });
  const { detail, eventIds } =
    action === "accept_and_assign"
      ? await autoAssign(installation, tx, caller, moved, legKinds, plans)
      : { detail: "", eventIds: [] };
  return { outcome: "done", detail, eventIds: moved.moveId ? [moved.moveId, ...eventIds] : eventIds };
}

function skipped(error: unknown): BulkResult {
  if (!(error instanceof Refusal)) throw error;
  return { outcome: "refused", detail: error.message, eventIds: [] };
}
