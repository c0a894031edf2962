import type { NamedChannel } from "@hamper/domain/channels/channel";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { channels, namedChannel } from "./tables.ts";

/** The partner's channel of this name, in any letter case. It is added if there is none. */
export async function channelNamed(
  db: Database,
  partnerId: string,
  name: string,
  now: Date,
): Promise<NamedChannel> {
  await db.insert(channels).values({ partnerId, name, createdAt: now }).onConflictDoNothing();
  return db.select(namedChannel).from(channels).where(isNamed(partnerId, name)).then(onlyRow);
}

export function isNamed(partnerId: string, name: string): SQL | undefined {
  return and(eq(channels.partnerId, partnerId), sql`lower(${channels.name}) = lower(${name})`);
}
