import type { ChannelPatch, SalesChannel } from "@hamper/domain/channels/channel";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { isDuplicate } from "../../platform/database/failures.ts";
import { announce } from "../../platform/live/announce.ts";
import { channels, salesChannel } from "./tables.ts";

export async function changeChannel(
  db: Database,
  partnerId: string,
  id: string,
  patch: ChannelPatch,
): Promise<SalesChannel> {
  const [channel] = await db
    .update(channels)
    // With its id, a patch that names nothing is still a statement.
    .set({ ...patch, id })
    .where(and(eq(channels.partnerId, partnerId), eq(channels.id, id)))
    .returning(salesChannel)
    .catch((error: unknown) => {
      throw isDuplicate(error) ? new Refusal("conflict", m.channel_name_taken(), "name") : error;
    });
  if (!channel) throw new Refusal("not_found", m.channel_not_found());
  await announce(db, { partnerId, topic: "settings" });
  if (patch.name) await announce(db, { partnerId, topic: "orders" });
  return channel;
}
