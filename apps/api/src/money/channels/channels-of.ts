import type { NamedChannel } from "@hamper/domain/channels/channel";
import { and, eq } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { channels, namedChannel } from "../../identity/channels/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";

/** The channels whose money the caller may read, or the one of them that is asked for. */
export async function channelsOf(
  db: Database,
  { partner, channel }: Caller,
  id?: string,
): Promise<NamedChannel[]> {
  const found = await db
    .select(namedChannel)
    .from(channels)
    .where(
      and(
        eq(channels.partnerId, partner.id),
        channel ? eq(channels.id, channel.id) : undefined,
        id ? eq(channels.id, id) : undefined,
      ),
    )
    .orderBy(channels.name);
  if (id && found.length === 0) throw nothingHere();
  return found;
}
