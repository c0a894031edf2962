import { isTakenBack } from "@hamper/domain/orders/moves";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { undoneIds } from "@hamper/domain/stops/claimed-taps";
import { and, eq, lte, ne } from "drizzle-orm";
import { eventsOf } from "../../orders/records/order-events.ts";
import type { Database } from "../../platform/database/database.ts";
import { claimsOn } from "./find-claims.ts";
import { type TapRow, taps } from "./tables.ts";

type Visit = { technicianId: string; leg: LegKind; attempt: number };

/**
 * One technician's taps on one stop, oldest first, without what was undone, taken back or set aside.
 * With `asOf`, those made by then, including any that the office took back only later.
 */
export async function ownTaps(
  db: Database,
  order: { id: string },
  { technicianId, leg, attempt }: Visit,
  asOf?: Date,
): Promise<TapRow[]> {
  const all = await db
    .select()
    .from(taps)
    .where(
      and(
        eq(taps.orderId, order.id),
        eq(taps.technicianId, technicianId),
        eq(taps.leg, leg),
        eq(taps.attempt, attempt),
        ne(taps.kind, "undo"),
        asOf && lte(taps.at, asOf),
      ),
    )
    .orderBy(taps.at);
  if (all.length === 0) return [];
  const history = (await eventsOf(db, order)).filter(({ at }) => !asOf || at <= asOf);
  const fallen = (await claimsOn(db, order)).flatMap((claim) =>
    claim.status === "set_aside" ? claim.taps.map(({ id }) => id) : undoneIds(claim.taps),
  );
  return all.filter(
    ({ id, eventId, undoneAt }) =>
      !undoneAt && !fallen.includes(id) && !(eventId && isTakenBack(eventId, history)),
  );
}
