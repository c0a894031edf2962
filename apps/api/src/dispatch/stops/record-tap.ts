import { Refusal } from "@hamper/domain/refusal";
import { judgeTap } from "@hamper/domain/stops/judge-tap";
import type { SentTap } from "@hamper/domain/stops/tap";
import { timeOfTap } from "@hamper/domain/stops/tap-time";
import { m } from "@hamper/messages";
import { eq, sql } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { invoiceDoorPayment, recordDoorPayment } from "./door-payments.ts";
import { earliestTime } from "./earliest-time.ts";
import { passToOffice } from "./pass-to-office.ts";
import type { ReceivedTap, TapOutcome } from "./received-tap.ts";
import { type TapRow, taps } from "./tables.ts";
import { undoTap } from "./undo-tap.ts";

const { placeholder } = sql;

const findTap = prepared((db) =>
  db
    .select()
    .from(taps)
    .where(eq(taps.id, placeholder("id"))),
);

/** Counts a tap once, at the time when it was made. One that no longer fits is kept, and goes to the office. */
export function recordTap(installation: Installation, caller: Caller, tap: SentTap): Promise<TapRow> {
  const { db, now } = installation;
  const { id, orderId, leg, attempt, deed } = tap;
  const own = { partnerId: caller.partner.id, technicianId: personOf(caller).id, orderId };
  if (tap.technicianId !== own.technicianId) throw new Refusal("unauthenticated", m.stops_tap_of_another());

  return db.transaction(async (tx) => {
    const order = await lockOrder(tx, own.partnerId, orderId);
    const earliest = await earliestTime(tx, own.technicianId, tap);
    const [earlier] = await findTap(tx, { id });
    if (earlier?.technicianId === own.technicianId && earlier.orderId === orderId) return earlier;
    if (earlier) throw new Refusal("idempotency_mismatch", m.stops_tap_id_used(), "id");

    const at = timeOfTap(tap, earliest, now());
    const received = {
      caller,
      order: await recordDoorPayment(installation, tx, { caller, order, tap, at }),
      tap,
      at,
    };
    const outcome = await carryOut(installation, tx, received);
    if (outcome.result !== "applied") await passToOffice(installation, tx, received, outcome.reason);
    await invoiceDoorPayment(installation, tx, received, order);
    const row = { id, ...own, leg, attempt, kind: deed.kind, at, receivedAt: now(), ...outcome };
    return insertRows(tx, taps, [row]).then(onlyRow);
  });
}

async function carryOut(
  installation: Installation,
  tx: Database,
  received: ReceivedTap,
): Promise<TapOutcome> {
  const { caller, order, tap, at } = received;
  if (tap.deed.kind === "undo") return undoTap(installation, tx, received, tap.deed.tapId);

  const circumstances = { now: at, actor: personOf(caller), settings: caller.partner.settings };
  const verdict = judgeTap(order, tap, tap.deed, circumstances);
  if (verdict.result !== "applied") return verdict;

  const { version, moveId } = await applyAction(installation, tx, caller, order, verdict.action, { at });
  return { result: "applied", eventId: moveId, version };
}
