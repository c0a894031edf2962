import type { HourLoad } from "@hamper/domain/scheduling/capacity";
import { and, count, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { legs } from "../records/tables.ts";

/** How many of the matching legs hold a place in each hour. One that was called off holds none. */
export function hourLoads(db: Database, partnerId: string, matching: SQL | undefined): Promise<HourLoad[]> {
  return db
    .select({ date: legs.date, hour: legs.hour, stops: count() })
    .from(legs)
    .where(
      and(eq(legs.partnerId, partnerId), sql`coalesce(${legs.outcome}, 'completed') = 'completed'`, matching),
    )
    .groupBy(legs.date, legs.hour);
}
