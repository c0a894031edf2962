import { Refusal } from "@hamper/domain/refusal";
import type { SentTap, Tap } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { eq, sql } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { type TapRow, taps } from "./tables.ts";

/** A tap that has reached us: its order is locked, and `at` is when it really happened. */
export type ReceivedTap<Order = StoredOrder> = { caller: Caller; order: Order; tap: Tap; at: Date };
export type TapOutcome = Pick<TapRow, "result"> & Partial<Pick<TapRow, "reason" | "eventId" | "version">>;

const findTap = prepared((db) =>
  db
    .select()
    .from(taps)
    .where(eq(taps.id, sql.placeholder("id"))),
);

export function checkOwnTap(caller: Caller, { technicianId }: Pick<SentTap, "technicianId">): void {
  if (technicianId !== personOf(caller).id) throw new Refusal("unauthenticated", m.stops_tap_of_another());
}

/** What became of this tap, if it has reached us before. */
export async function earlierTap(tx: Database, tap: SentTap): Promise<TapRow | undefined> {
  const [earlier] = await findTap(tx, { id: tap.id });
  const isSame =
    earlier?.technicianId === tap.technicianId && (earlier.orderId ?? tap.orderId) === tap.orderId;
  if (earlier && !isSame) throw new Refusal("idempotency_mismatch", m.stops_tap_id_used(), "id");
  return earlier;
}

export function saveTap(
  tx: Database,
  { caller, order, tap: { id, leg, attempt, deed }, at }: ReceivedTap<StoredOrder | null>,
  outcome: TapOutcome,
  receivedAt: Date,
): Promise<TapRow> {
  const own = { partnerId: caller.partner.id, technicianId: personOf(caller).id, orderId: order?.id };
  return insertRows(tx, taps, [
    { id, ...own, leg, attempt, kind: deed.kind, at, receivedAt, ...outcome },
  ]).then(onlyRow);
}
