import type { Rate } from "@hamper/domain/channel-money/commission";
import { eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { commissionRates } from "./tables.ts";

/** In the order in which they were set. The caller has found the channel within its partner. */
export function ratesOf(db: Database, channelId: string): Promise<Rate[]> {
  return db
    .select()
    .from(commissionRates)
    .where(eq(commissionRates.channelId, channelId))
    .orderBy(commissionRates.id);
}
