import { type Database, onlyRow } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { channelEntries } from "./tables.ts";

export type ChannelEntry = typeof channelEntries.$inferSelect;

export const channelEntryAdded = defineEvent<ChannelEntry>("channel entry added");

/** The one way into a channel's account. The caller has locked the channel. */
export async function addChannelEntry(
  installation: Installation,
  tx: Database,
  entry: typeof channelEntries.$inferInsert,
): Promise<void> {
  await publish(
    installation,
    tx,
    channelEntryAdded,
    await insertRows(tx, channelEntries, [entry]).then(onlyRow),
  );
}

/** A correction counts on the day of what it corrects. */
export function correcting({
  id,
  partnerId,
  branchId,
  channelId,
  orderId,
  at,
}: ChannelEntry): typeof channelEntries.$inferInsert {
  return { partnerId, branchId, channelId, orderId, at, correctsId: id };
}
