import { dubaiDate, type IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, inArray } from "drizzle-orm";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { legs } from "../../orders/records/tables.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { announce } from "../../platform/live/announce.ts";
import { dayTallies, staleDays } from "./tables.ts";

/** A change counts on its own day, and may alter what was counted on the days when the order's stops ended. */
export async function recountAfterChange(
  _: Installation,
  tx: Database,
  { at, details, before, after, reversed, otherAttempts = [] }: RecordedChange,
): Promise<void> {
  const ends = [before, after].flatMap((order) => [order?.pickup.finishedAt, order?.delivery.finishedAt]);
  const tappedAt = details?.tap && new Date(details.tap.at);
  await markStale(
    tx,
    after.partnerId,
    datesOf([at, reversed?.at, ...ends, ...otherAttempts.map((leg) => leg.finishedAt), tappedAt]),
  );
}

/** For what alters an order's figures without changing the order: a rating or a complaint. */
export async function recountOrder(
  { now }: Installation,
  tx: Database,
  { order }: { order: Pick<StoredOrder, "id" | "partnerId"> },
): Promise<void> {
  const { partnerId, id: orderId } = order;
  const stops = await tx.select({ at: legs.finishedAt }).from(legs).where(eq(legs.orderId, orderId));
  await markStale(tx, partnerId, datesOf([now(), ...stops.map(({ at }) => at)]));
  await announce(tx, { partnerId, topic: "orders", orderId });
}

/** Until the transaction ends, nobody else drops or saves this partner's tallies. */
export async function dropStaleTallies(tx: Database, partnerId: string): Promise<void> {
  await lockUntilCommit(tx, `tallies ${partnerId}`);
  const stale = await tx.delete(staleDays).where(eq(staleDays.partnerId, partnerId)).returning();
  const dates = [...new Set(stale.map(({ date }) => date))];
  await tx
    .delete(dayTallies)
    .where(and(eq(dayTallies.partnerId, partnerId), inArray(dayTallies.date, dates)));
}

/** Keeps the list of stale days short for a laundry that never opens its overview. */
export const clearStaleDays: Job = {
  name: "clear-stale-days",
  cron: "10 * * * *",
  async run({ db }): Promise<void> {
    for (const { partnerId } of await db.selectDistinct({ partnerId: staleDays.partnerId }).from(staleDays)) {
      await db.transaction((tx) => dropStaleTallies(tx, partnerId));
    }
  },
};

async function markStale(tx: Database, partnerId: string, dates: IsoDate[]): Promise<void> {
  await insertRows(
    tx,
    staleDays,
    [...new Set(dates)].map((date) => ({ partnerId, date })),
  );
}

function datesOf(instants: (Date | null | undefined)[]): IsoDate[] {
  return instants.flatMap((instant) => (instant ? dubaiDate(instant) : []));
}
