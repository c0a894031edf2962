import type { EventDetails, EventName } from "@hamper/domain/orders/history";
import type { Leg } from "@hamper/domain/orders/leg";
import { listingOf } from "@hamper/domain/orders/listing";
import { priceChange } from "@hamper/domain/orders/price-change";
import type { Caller } from "../../identity/access/caller.ts";
import { actorColumns } from "../../identity/people/actor-columns.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orderEvents, orderNotes } from "../records/tables.ts";

export type Change = {
  caller: Caller;
  event: EventName;
  /** When it happened, which for a tap made with no signal is before we heard of it. */
  at: Date;
  /** Null for a booking. */
  before: StoredOrder | null;
  after: StoredOrder;
  details?: EventDetails;
  note?: string;
  changedBy?: string;
  /** The move that this change takes back. */
  reversed?: { id: number; at: Date };
  /** A cancellation that an accepted claim has overruled. */
  overruled?: { id: number };
  /** Ended attempts that it rewrote, as they were or as they are. */
  otherAttempts?: Leg[];
};

export type RecordedChange = Change & { eventId: number };

/** An order was booked, moved, edited, paid for or given a note. */
export const orderChanged = defineEvent<RecordedChange>("order changed");

/** Writes the history row, and everything else that follows from a change, in the change's transaction. Returns the row's id. */
export async function recordChange(
  installation: Installation,
  tx: Database,
  change: Change,
): Promise<number> {
  const { caller, event, at, before, after, note = "", changedBy = "" } = change;
  const details = { ...change.details, ...(before && priceChange(before, after)) };
  const row = {
    orderId: after.id,
    partnerId: after.partnerId,
    at,
    event,
    fromStage: before?.stage,
    toStage: after.stage,
    ...actorColumns(caller.actor),
    details,
  };
  const { id: eventId } = await insertRows(tx, orderEvents, [row]).then(onlyRow);
  if (note || changedBy) await tx.insert(orderNotes).values({ eventId, note, changedBy });

  await publish(installation, tx, orderChanged, { ...change, details, eventId });
  const listings = { before: before ? listingOf(before) : undefined, after: listingOf(after) };
  await announce(tx, { partnerId: after.partnerId, topic: "orders", orderId: after.id, listings });
  return eventId;
}
