import { and, eq, gte, isNotNull, lt, max } from "drizzle-orm";
import { orderEvents } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { restores } from "./tables.ts";

/** The last place given in a partner's feed, or 0. */
export async function feedEnd(db: Database, partnerId: string): Promise<number> {
  const { position } = await db
    .select({ position: max(orderEvents.feedPosition) })
    .from(orderEvents)
    .where(and(eq(orderEvents.partnerId, partnerId), isNotNull(orderEvents.feedPosition)))
    .then(onlyRow);
  return position ?? 0;
}

/** Places up to this may have been given to events that a restore lost, so they are never given again. */
export async function lastLostPlace(db: Database, partnerId: string): Promise<number> {
  const { place } = await db
    .select({ place: max(restores.feedAfter) })
    .from(restores)
    .where(eq(restores.partnerId, partnerId))
    .then(onlyRow);
  return place ?? 0;
}

export async function isLostPlace(db: Database, partnerId: string, place: number): Promise<boolean> {
  const around = and(lt(restores.feedEnd, place), gte(restores.feedAfter, place));
  return (await db.$count(restores, and(eq(restores.partnerId, partnerId), around))) > 0;
}
