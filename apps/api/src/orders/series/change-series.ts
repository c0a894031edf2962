import { customerMay } from "@hamper/domain/order-links/customer-action";
import type { EventDetails, EventName } from "@hamper/domain/orders/history";
import { Refusal } from "@hamper/domain/refusal";
import type { Skip } from "@hamper/domain/series/series";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { applyAction } from "../life-cycle/change-order.ts";
import { recordChange } from "../life-cycle/record-change.ts";
import { lockOrder } from "../records/find-orders.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { laterOrders } from "./find-series.ts";
import { lockSeries } from "./lock-series.ts";
import { plannedDates } from "./series-view.ts";
import { type SeriesRow, series } from "./tables.ts";

/** Skips one of the pickups after an order. One that is already booked is cancelled. */
export function skipPickup(
  installation: Installation,
  caller: Caller,
  order: StoredOrder,
  { date, skipped }: Skip,
): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const row = await seriesToChange(tx, order);
    const booked = (await laterOrders(tx, row, order)).find(({ pickup }) => pickup.date === date);
    if (booked && skipped) return callOff(installation, tx, caller, [booked], m.series_note_skipped());
    if (!plannedDates(row).includes(date)) throw new Refusal("conflict", m.series_no_such_pickup(), "date");

    if (row.skippedDates.includes(date) === skipped) return;

    const others = row.skippedDates.filter((other) => other !== date && other >= row.nextDate);
    await tx
      .update(series)
      .set({ skippedDates: skipped ? [...others, date] : others })
      .where(eq(series.id, row.id));
    await record(installation, tx, caller, order, skipped ? "skip_repeat" : "restore_repeat", { date });
  });
}

/** Ends a series, and cancels what it has booked after this order. This order stays as it is. */
export function stopSeries(installation: Installation, caller: Caller, order: StoredOrder): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const row = await seriesToChange(tx, order);
    await tx.update(series).set({ status: "stopped", stoppedByEventId: null }).where(eq(series.id, row.id));
    if (row.status !== "stopped") await record(installation, tx, caller, order, "stop_series");
    await callOff(installation, tx, caller, await laterOrders(tx, row, order), m.series_note_stopped());
  });
}

async function seriesToChange(tx: Database, order: StoredOrder): Promise<SeriesRow> {
  const row = await lockSeries(tx, order);
  if (!row) throw new Refusal("not_found", m.series_not_found());
  await announce(tx, { partnerId: order.partnerId, topic: "orders", orderId: order.id });
  return row;
}

async function record(
  installation: Installation,
  tx: Database,
  caller: Caller,
  { partnerId, id }: StoredOrder,
  event: EventName,
  details?: EventDetails,
): Promise<void> {
  const order = await lockOrder(tx, partnerId, id);
  const at = installation.now();
  await recordChange(installation, tx, { caller, event, at, before: order, after: order, details });
}

/** Locks them all first: a credit note takes the numbering, for which a payment to the next order may be waiting. */
async function callOff(
  installation: Installation,
  tx: Database,
  caller: Caller,
  booked: StoredOrder[],
  note: string,
): Promise<void> {
  const locked: StoredOrder[] = [];
  for (const { id, partnerId } of booked) locked.push(await lockOrder(tx, partnerId, id));
  for (const order of locked.filter(({ stage }) => customerMay(stage, "cancel")))
    await applyAction(installation, tx, caller, order, { action: "cancel", note });
}
