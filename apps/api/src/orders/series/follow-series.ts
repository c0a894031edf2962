import { isUnverified } from "@hamper/domain/orders/derived-flags";
import { hasReached } from "@hamper/domain/orders/stages";
import { dateAfter, planOf } from "@hamper/domain/series/plan";
import { and, eq, ne, or } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { RecordedChange } from "../life-cycle/record-change.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { series, seriesOrders } from "./tables.ts";

/** A recurring booking begins a series, which runs once the phone is verified or the office accepts. */
export async function followSeries(
  _installation: Installation,
  tx: Database,
  { caller, event, eventId, before, after, reversed }: RecordedChange,
): Promise<void> {
  if (after.frequency === "once") return;
  // What the system books is an occurrence of a series that already exists.
  if (!before) return caller.actor.kind === "system" ? undefined : beginSeries(tx, after);

  const begunByIt = eq(series.id, after.id);
  const waiting = and(begunByIt, eq(series.status, "waiting"));
  const live = ne(series.status, "stopped");
  const stopped = { status: "stopped", stoppedByEventId: eventId } as const;
  if (reversed && after.stage !== "cancelled") {
    await tx
      .update(series)
      .set({ status: isUnverified(after) ? "waiting" : "running", stoppedByEventId: null })
      .where(and(begunByIt, or(live, eq(series.stoppedByEventId, reversed.id))));
  } else if (event === "reject" || event === "decline_quote") {
    await tx.update(series).set(stopped).where(and(begunByIt, live));
  } else if (after.stage === "cancelled") {
    // A booking that was made twice must not go on repeating twice.
    const wasDuplicate = before.flags.includes("possible_duplicate");
    await tx
      .update(series)
      .set(stopped)
      .where(wasDuplicate ? and(begunByIt, live) : waiting);
  } else if (hasReached(after.stage, "confirmed") && !hasReached(before.stage, "confirmed")) {
    await tx.update(series).set({ status: "running" }).where(waiting);
  }
}

async function beginSeries(tx: Database, order: StoredOrder): Promise<void> {
  const plan = planOf(order);
  await tx.insert(series).values({
    id: order.id,
    partnerId: order.partnerId,
    status: order.verified ? "running" : "waiting",
    plan,
    nextDate: dateAfter(plan, order.pickup.date),
    skippedDates: [],
  });
  await tx.insert(seriesOrders).values({ orderId: order.id, seriesId: order.id });
}
