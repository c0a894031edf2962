import { funnelDays } from "@hamper/domain/funnel/limits";
import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import { lt } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { funnelCounts, unservedAsks } from "./tables.ts";

export async function forgetOldVisits(db: Database, now: Date): Promise<void> {
  const oldest = addDays(dubaiDate(now), -funnelDays);
  for (const table of [funnelCounts, unservedAsks]) await db.delete(table).where(lt(table.date, oldest));
}
