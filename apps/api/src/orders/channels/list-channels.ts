import type { SalesChannel } from "@hamper/domain/channels/channel";
import { and, eq, sql } from "drizzle-orm";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { channels, salesChannel } from "../../identity/channels/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { orders } from "../records/tables.ts";

/** By name. One with no key and no order is left out, so revoking its key undoes a channel that was added by mistake. */
export function listChannels(db: Database, partnerId: string): Promise<SalesChannel[]> {
  const isUsed = sql`(exists (select from ${apiKeys} where ${apiKeys.channelId} = ${channels.id} and ${apiKeys.revokedAt} is null)
    or exists (select from ${orders} where ${orders.channelId} = ${channels.id}))`;
  return db
    .select(salesChannel)
    .from(channels)
    .where(and(eq(channels.partnerId, partnerId), isUsed))
    .orderBy(sql`lower(${channels.name})`);
}
