import { latestMove } from "@hamper/domain/orders/moves";
import type { Undone } from "@hamper/domain/planner/change-summary";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, gt, inArray, isNull } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { eventsOf } from "../../orders/records/order-events.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { isLoaded } from "../vans/loaded-bags.ts";
import { saveDayShift } from "./day-shifts.ts";
import { isChangeOn, lockPlans } from "./plan-history.ts";
import { plannedStop, savePlannedStops } from "./planned-stops.ts";
import { type PlanChangeRow, planChanges, plannedStops, type Reassignment } from "./tables.ts";

/** Reverses a day's latest change. A stop that has since been begun, finished or given to someone else stays as it is. */
export function undoChange(installation: Installation, caller: Caller, id: string): Promise<Undone> {
  const partnerId = caller.partner.id;
  return installation.db.transaction(async (tx) => {
    await lockPlans(tx, partnerId);
    const isThis = and(eq(planChanges.id, id), eq(planChanges.partnerId, partnerId));
    const [change] = await tx.select().from(planChanges).where(isThis);
    if (!change) throw nothingHere();
    if (change.undoneAt) return { stayed: 0 };
    const { date, number } = change;
    const isLater = and(
      isChangeOn(partnerId, date),
      gt(planChanges.number, number),
      isNull(planChanges.undoneAt),
    );
    if ((await tx.$count(planChanges, isLater)) > 0) throw new Refusal("conflict", m.planner_undo_later());

    const earlier = await withoutDeleted(tx, change.earlier);
    const stayed: Reassignment[] = [];
    for (const reassignment of inUndoOrder(earlier.reassignments))
      if (!(await giveBack(installation, tx, caller, reassignment))) stayed.push(reassignment);

    const stops = earlier.stops.filter(
      ({ orderId, kind }) => !stayed.some((other) => other.orderId === orderId && other.leg === kind),
    );
    for (const { orderId, kind } of stops.filter(({ row }) => !row))
      await tx.delete(plannedStops).where(plannedStop(orderId, kind));
    await savePlannedStops(
      tx,
      stops.flatMap(({ row }) =>
        row ? { ...row, expectedAt: row.expectedAt ? new Date(row.expectedAt) : null } : [],
      ),
    );
    if (earlier.shift) await saveDayShift(tx, partnerId, date, earlier.shift.technicianId, earlier.shift.was);

    await tx.update(planChanges).set({ undoneAt: installation.now() }).where(isThis);
    await announce(tx, { partnerId, topic: "orders" });
    return { stayed: stayed.length };
  });
}

/** A practice order may have been deleted since. */
async function withoutDeleted(
  tx: Database,
  earlier: PlanChangeRow["earlier"],
): Promise<PlanChangeRow["earlier"]> {
  const ids = earlier.stops.map(({ orderId }) => orderId);
  const left = await tx.select({ id: orders.id }).from(orders).where(inArray(orders.id, ids));
  const exists = ({ orderId }: { orderId: string }): boolean => left.some(({ id }) => id === orderId);
  return {
    ...earlier,
    stops: earlier.stops.filter(exists),
    reassignments: earlier.reassignments.filter(exists),
  };
}

/** By order, which is how locks are taken, and then the latest move first. */
function inUndoOrder(reassignments: Reassignment[]): Reassignment[] {
  return reassignments.toSorted((a, b) =>
    a.orderId === b.orderId ? b.eventId - a.eventId : a.orderId < b.orderId ? -1 : 1,
  );
}

/** Taking the move back also restores a dispatch. If the laundry has moved on since, the stop is assigned anew. */
async function giveBack(
  installation: Installation,
  tx: Database,
  caller: Caller,
  { orderId, leg, from, to, eventId }: Reassignment,
): Promise<boolean> {
  const order = await lockOrder(tx, caller.partner.id, orderId);
  if (order[leg].technicianId === from) return true;
  // Whoever takes a stop over starts it afresh, so a start or a load is theirs.
  if (order[leg].technicianId !== to || order[leg].startedAt) return false;
  if (leg === "delivery" && (await isLoaded(tx, orderId))) return false;
  const note = m.planner_undo_note();
  const action =
    latestMove(await eventsOf(tx, order))?.id === eventId
      ? ({ action: "take_back", eventId, note } as const)
      : ({ action: "assign", leg, technicianId: from, note } as const);
  return tx
    .transaction(async (attempt) => {
      const back = await applyAction(installation, attempt, caller, order, action);
      // Taking a move back gives nobody the stop of someone who has since left.
      if (back[leg].technicianId !== from) throw new Refusal("conflict", m.technician_inactive());
      return true;
    })
    .catch((error) => (error instanceof Refusal ? false : Promise.reject(error)));
}
