import { isDeepStrictEqual } from "node:util";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { and, eq, inArray, isNull, type SQL } from "drizzle-orm";
import type { Change } from "../../orders/life-cycle/record-change.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { plannedStops } from "./tables.ts";

export const joinPlannedStop = and(
  eq(plannedStops.orderId, legs.orderId),
  eq(plannedStops.kind, legs.kind),
  eq(plannedStops.attempt, legs.attempt),
  eq(plannedStops.technicianId, legs.technicianId),
);

/** Looks up when the applied plan expects a technician at an open stop of one of these orders. */
export async function expectedTimes(
  db: Database,
  orderIds: string[],
): Promise<(orderId: string, kind: LegKind) => string | null> {
  const rows = await db
    .select({ orderId: legs.orderId, kind: legs.kind, at: plannedStops.expectedAt })
    .from(legs)
    .innerJoin(plannedStops, joinPlannedStop)
    .where(and(inArray(legs.orderId, orderIds), isNull(legs.outcome)));
  return (orderId, kind) =>
    rows.find((row) => row.orderId === orderId && row.kind === kind)?.at?.toISOString() ?? null;
}

export async function savePlannedStop(tx: Database, row: typeof plannedStops.$inferInsert): Promise<void> {
  await tx
    .insert(plannedStops)
    .values(row)
    .onConflictDoUpdate({ target: [plannedStops.orderId, plannedStops.kind], set: row });
}

export async function forgetExpectedTime(tx: Database, orderId: string, kind: LegKind): Promise<void> {
  await tx.update(plannedStops).set({ expectedAt: null }).where(plannedStop(orderId, kind));
}

/** A time that was worked out for one technician and one address says nothing about another. */
export async function forgetOutdatedPlan(
  _installation: Installation,
  tx: Database,
  { before, after }: Change,
): Promise<void> {
  if (!before) return;
  for (const kind of legKinds.filter((leg) => before[leg].technicianId)) {
    if (before[kind].technicianId !== after[kind].technicianId)
      await tx.delete(plannedStops).where(plannedStop(after.id, kind));
    else if (!isDeepStrictEqual(before.address, after.address)) await forgetExpectedTime(tx, after.id, kind);
  }
}

function plannedStop(orderId: string, kind: LegKind): SQL | undefined {
  return and(eq(plannedStops.orderId, orderId), eq(plannedStops.kind, kind));
}
