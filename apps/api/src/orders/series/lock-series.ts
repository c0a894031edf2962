import { eq } from "drizzle-orm";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { lockOrder } from "../records/find-orders.ts";
import { includesOrder } from "./find-series.ts";
import { type SeriesRow, series } from "./tables.ts";

/**
 * Locks the series that an order is in, if any. A change to its first order locks that order and then the series, so
 * this does too. Whatever changes several of its orders calls this before it locks any of them.
 */
export async function lockSeries(
  tx: Database,
  { id, partnerId }: { id: string; partnerId: string },
): Promise<SeriesRow | undefined> {
  const [found] = await tx.select({ id: series.id }).from(series).where(includesOrder(id));
  if (!found) return;
  await lockOrder(tx, partnerId, found.id);
  return tx.select().from(series).where(eq(series.id, found.id)).for("no key update").then(onlyRow);
}
