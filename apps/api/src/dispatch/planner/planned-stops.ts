import { isDeepStrictEqual } from "node:util";
import type { Plan } from "@hamper/domain/planner/plan";
import { timeRoute } from "@hamper/domain/planner/time-routes";
import { legAddress } from "@hamper/domain/scheduling/leg-address";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { dubaiInstant } from "@hamper/domain/time/dubai-time";
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Change } from "../../orders/life-cycle/record-change.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type PlannedStopRow, plannedStops } from "./tables.ts";

export const joinPlannedStop = and(
  eq(plannedStops.orderId, legs.orderId),
  eq(plannedStops.kind, legs.kind),
  eq(plannedStops.attempt, legs.attempt),
  eq(plannedStops.technicianId, legs.technicianId),
);

/** A route's stops as they are stored. */
export function rowsOfRoute(plan: Plan, van: number): PlannedStopRow[] {
  const {
    van: { technicianId, onRoad },
    stops,
  } = timeRoute(plan, van);
  return stops.map(({ stop, minute }) => ({
    orderId: stop.orderId,
    kind: stop.leg,
    attempt: stop.attempt,
    technicianId,
    pinned: stop.pinnedTo !== null,
    expectedAt: dubaiInstant(plan.day.date, minute),
    approach: stop.approach,
    leftBehind: stop.leg === "delivery" && onRoad !== null && !stop.hold,
  }));
}

const columnNames = Object.keys(getTableColumns(plannedStops)).map((key) => [key, toSnakeCase(key)] as const);

const upsert = prepared((db) =>
  db
    .insert(plannedStops)
    .select(
      sql`select * from json_populate_recordset(null::${plannedStops}, ${sql.placeholder("rows")}::text::json)`,
    )
    .onConflictDoUpdate({
      target: [plannedStops.orderId, plannedStops.kind],
      set: Object.fromEntries(columnNames.map(([key, name]) => [key, sql`excluded.${sql.identifier(name)}`])),
    }),
);

/** As one JSON value, so that a route of any length is one prepared statement. */
export async function savePlannedStops(tx: Database, rows: PlannedStopRow[]): Promise<void> {
  const stored = rows.map((row: Record<string, unknown>) =>
    Object.fromEntries(columnNames.map(([key, name]) => [name, row[key]])),
  );
  if (rows.length > 0) await upsert(tx, { rows: JSON.stringify(stored) });
}

/** A place that was chosen for one technician and one address says nothing about another. */
export async function forgetOutdatedPlan(
  _installation: Installation,
  tx: Database,
  { before, after }: Change,
): Promise<void> {
  if (!before) return;
  for (const kind of legKinds.filter((leg) => before[leg].technicianId)) {
    if (before[kind].technicianId !== after[kind].technicianId)
      await tx.delete(plannedStops).where(plannedStop(after.id, kind));
    else if (!isDeepStrictEqual(legAddress(before, kind), legAddress(after, kind)))
      await tx
        .update(plannedStops)
        .set({ expectedAt: null, approach: null })
        .where(plannedStop(after.id, kind));
  }
}

export function plannedStop(orderId: string, kind: LegKind): SQL | undefined {
  return and(eq(plannedStops.orderId, orderId), eq(plannedStops.kind, kind));
}
