import { act } from "@hamper/domain/orders/act";
import type { Circumstances } from "@hamper/domain/orders/circumstances";
import { restored, withDates } from "@hamper/domain/orders/earlier-state";
import { isErased } from "@hamper/domain/orders/is-erased";
import { isMove, latestMove } from "@hamper/domain/orders/moves";
import type { Order } from "@hamper/domain/orders/order";
import { Refusal } from "@hamper/domain/refusal";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { people } from "../../identity/people/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type EventRow, eventsOf } from "../records/order-events.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orderMoves } from "../records/tables.ts";
import { retakePlaces } from "../scheduling/take-places.ts";
import { recordChange } from "./record-change.ts";
import { saveOrder } from "./save-order.ts";

/** "undo" is a technician's. With `override`, a stop goes back into a slot that has since filled. */
type Reversal = { eventId: number; event: "undo" | "take_back"; at: Date; note?: string; override?: boolean };

/** Puts a locked order back as it was before its latest move. The caller has decided that they may. */
export async function reverseMove(
  installation: Installation,
  tx: Database,
  caller: Caller,
  before: StoredOrder,
  { eventId, event, at, note, override = false }: Reversal,
): Promise<StoredOrder> {
  const { partner, actor } = caller;
  const move = moveToReverse(await eventsOf(tx, before), eventId);
  const [kept] = await tx.delete(orderMoves).where(eq(orderMoves.eventId, eventId)).returning();
  if (!kept)
    throw new Refusal("status_conflict", isErased(before) ? m.take_back_erased() : m.take_back_no_state());

  const circumstances = { now: at, actor, settings: partner.settings };
  const staffed = await withoutLeavers(tx, restored(before, kept.earlier), circumstances);
  const order = await retakePlaces(tx, partner, staffed, { now: at, override, before });

  const otherAttempts = kept.earlier.attempts?.map(withDates) ?? [];
  const after = await saveOrder(installation, tx, before, { order, endedAttempts: otherAttempts });
  const leg = legKinds.find((kind) => kept.earlier.was[kind]);
  const details = { ...(event === "undo" && { leg }), undone: { eventId, event: move.event } };
  await recordChange(installation, tx, {
    caller,
    event,
    at,
    before,
    after,
    details,
    note,
    reversed: move,
    otherAttempts,
  });
  return after;
}

/** The move with this id, if it is the latest that stands. */
export function moveToReverse(history: EventRow[], eventId: number | undefined): EventRow {
  const named = history.find(({ id }) => id === eventId);
  if (eventId === undefined) throw new Refusal("status_conflict", m.take_back_nothing());
  if (!named) throw new Refusal("not_found", m.take_back_unknown(), "eventId");
  if (!isMove(named)) throw new Refusal("status_conflict", m.take_back_not_a_move(), "eventId");
  if (named !== latestMove(history)) throw new Refusal("status_conflict", m.take_back_followed(), "eventId");
  return named;
}

/** A technician who was deactivated meanwhile gets no stop back that they had not started. */
async function withoutLeavers(tx: Database, order: Order, circumstances: Circumstances): Promise<Order> {
  let staffed = order;
  for (const leg of legKinds) {
    const { technicianId, startedAt, outcome } = order[leg];
    if (!technicianId || startedAt || outcome) continue;
    const { active } = await tx
      .select({ active: people.active })
      .from(people)
      .where(eq(people.id, technicianId))
      .for("share")
      .then(onlyRow);
    if (!active) staffed = act(staffed, { action: "assign", leg, technicianId: null }, circumstances).order;
  }
  return staffed;
}
