import { type ChangeSummary, summarise } from "@hamper/domain/planner/change-summary";
import { type Day, vanOf } from "@hamper/domain/planner/day";
import { changePlan, type PlanChangeRequest } from "@hamper/domain/planner/plan-change";
import { dayChanged, type RouteEdit } from "@hamper/domain/planner/route-edit";
import { and, eq, inArray, sql } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { saveDayShift } from "./day-shifts.ts";
import { loadDayToPlan } from "./load-day.ts";
import { measureLater } from "./measure-routes.ts";
import { isChangeOn, lockPlans } from "./plan-history.ts";
import { rowsOfRoute, savePlannedStops } from "./planned-stops.ts";
import { type PlanChangeRow, planChanges, plannedStops, type Reassignment } from "./tables.ts";

/** Makes one change to a day's plan, whole or not at all, and keeps what Undo needs. */
export function saveChange(
  installation: Installation,
  caller: Caller,
  { key, date, change }: PlanChangeRequest,
): Promise<ChangeSummary> {
  const { db, now } = installation;
  const partnerId = caller.partner.id;
  return db.transaction(async (tx) => {
    await lockPlans(tx, partnerId);
    const [made] = await tx
      .select({ summary: planChanges.summary })
      .from(planChanges)
      .where(and(eq(planChanges.id, key), eq(planChanges.partnerId, partnerId)));
    if (made) return made.summary;

    const { day } = await loadDayToPlan(tx, caller.partner, date, now());
    const { after, edit } = changePlan(day, change);
    const rows = edit.routes.flatMap(({ technicianId }) =>
      rowsOfRoute(after, vanOf(after.day, technicianId)),
    );
    const touched = new Set(
      [...edit.moves, ...edit.routes.flatMap(({ stops }) => stops)].map(({ id }) => id),
    );
    const stops = await storedRows(tx, day, touched);

    const reassignments = await reassign(installation, tx, caller, day, edit);
    await savePlannedStops(tx, rows);
    if (change.kind === "shift") await saveDayShift(tx, partnerId, date, change.technicianId, change.shift);

    const summary = summarise(day, change, edit);
    const shift =
      change.kind === "shift" ? { technicianId: change.technicianId, was: change.was } : undefined;
    await tx.insert(planChanges).values({
      id: key,
      partnerId,
      date,
      number: sql`(select count(*) + 1 from ${planChanges} where ${isChangeOn(partnerId, date)})`,
      at: now(),
      personId: personOf(caller).id,
      summary,
      earlier: { reassignments, stops, shift },
    });
    await announce(tx, { partnerId, topic: "orders" });
    await measureLater(installation, tx, partnerId, date);
    return summary;
  });
}

async function storedRows(
  tx: Database,
  day: Day,
  ids: Set<string>,
): Promise<PlanChangeRow["earlier"]["stops"]> {
  const stops = day.stops.filter(({ id }) => ids.has(id));
  const orderIds = stops.map(({ orderId }) => orderId);
  const rows = await tx.select().from(plannedStops).where(inArray(plannedStops.orderId, orderIds));
  return stops.map(({ orderId, leg: kind }) => {
    const row = rows.find((other) => other.orderId === orderId && other.kind === kind);
    return { orderId, kind, row: row && { ...row, expectedAt: row.expectedAt?.toISOString() ?? null } };
  });
}

/** Orders are locked in the order of their ids, as everywhere that several are. */
async function reassign(
  installation: Installation,
  tx: Database,
  caller: Caller,
  day: Day,
  { moves }: RouteEdit,
): Promise<Reassignment[]> {
  const takers = new Map(moves.map(({ id, to }) => [id, to]));
  const reassignments: Reassignment[] = [];
  for (const stop of day.stops
    .filter(({ id }) => takers.has(id))
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const { orderId, leg, technicianId: from } = stop;
    const to = takers.get(stop.id) ?? null;
    const order = await lockOrder(tx, caller.partner.id, orderId);
    const { attempt, technicianId, startedAt, outcome } = order[leg];
    if (outcome || attempt !== stop.attempt || technicianId !== from || Boolean(startedAt) !== stop.isStarted)
      throw dayChanged();
    const { moveId } = await applyAction(installation, tx, caller, order, {
      action: "assign",
      leg,
      technicianId: to,
    });
    if (moveId) reassignments.push({ orderId, leg, from, to, eventId: moveId });
  }
  return reassignments;
}
