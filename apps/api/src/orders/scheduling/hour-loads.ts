import type { HourLoad } from "@hamper/domain/scheduling/capacity";
import { and, count, eq, type SQL } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { isNotCalledOff, isVan } from "../records/leg-rules.ts";
import { legs } from "../records/tables.ts";

/** How many of the matching legs hold a place in each hour. One that was called off, or is at a counter, holds none. */
export function hourLoads(db: Database, partnerId: string, matching: SQL | undefined): Promise<HourLoad[]> {
  return db
    .select({ date: legs.date, hour: legs.hour, stops: count() })
    .from(legs)
    .where(and(eq(legs.partnerId, partnerId), isNotCalledOff, isVan, matching))
    .groupBy(legs.date, legs.hour);
}
