import { and, eq } from "drizzle-orm";
import { channels } from "../../identity/channels/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";

export type ChannelId = { partnerId: string; channelId: string };

/** Handovers share the lock. Whoever takes it alone must wait for no order, since a handover already holds its own. */
export async function lockChannel(
  tx: Database,
  { partnerId, channelId }: ChannelId,
  strength: "share" | "no key update" = "no key update",
): Promise<void> {
  const isIt = and(eq(channels.partnerId, partnerId), eq(channels.id, channelId));
  const found = await tx.select({ id: channels.id }).from(channels).where(isIt).for(strength);
  if (found.length === 0) throw nothingHere();
}
