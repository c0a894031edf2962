import type { PayoutRequest } from "@hamper/domain/channel-money/payout";
import { Refusal } from "@hamper/domain/refusal";
import { dubaiDate, dubaiInstant } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { and, desc, eq, getTableColumns, isNull } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { actorName } from "../../identity/api-keys/actor-name.ts";
import type { Database } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { addChannelEntry, type ChannelEntry, correcting } from "./add-channel-entry.ts";
import { lockChannel } from "./lock-channel.ts";
import { channelEntries } from "./tables.ts";

const noon = 12 * 60;

/** Notes money that the channel sent, or was sent, on the day that it moved. A key counts once. */
export async function recordPayout(
  installation: Installation,
  caller: Caller,
  channelId: string,
  { key, direction, amountFils, date, reference, expectedVersion }: PayoutRequest,
): Promise<void> {
  const [partnerId, now] = [caller.partner.id, installation.now()];
  const receivedFils = direction === "received" ? amountFils : -amountFils;
  if (date > dubaiDate(now)) throw new Refusal("invalid", m.channel_day_ahead(), "date");
  await installation.db.transaction(async (tx) => {
    await lockChannel(tx, { partnerId, channelId });
    const entries = await payoutEntriesOf(tx, channelId);
    const earlier = entries.find((entry) => entry.key === key);
    const isRepeat =
      earlier?.receivedFils === receivedFils &&
      dubaiDate(earlier.at) === date &&
      earlier.reference === reference;
    if (isRepeat) return;
    if (earlier) throw new Refusal("idempotency_mismatch", m.channel_payout_key_used(), "key");
    if (entries.length !== expectedVersion) throw new Refusal("stale_version", m.channel_payout_stale());

    const at = date === dubaiDate(now) ? now : dubaiInstant(date, noon);
    const whose = { partnerId, branchId: partnerId, channelId, actorId: personOf(caller).id };
    await addChannelEntry(installation, tx, { ...whose, key, at, receivedFils, reference });
  });
}

/** Takes a mistaken payout off its own day. Voiding it again changes nothing. */
export function voidPayout(
  installation: Installation,
  caller: Caller,
  channelId: string,
  payoutId: number,
): Promise<void> {
  return installation.db.transaction(async (tx) => {
    await lockChannel(tx, { partnerId: caller.partner.id, channelId });
    const entries = await payoutEntriesOf(tx, channelId);
    const payout = entries.find(({ id, correctsId }) => id === payoutId && correctsId === null);
    if (!payout) throw nothingHere();
    if (entries.some(({ correctsId }) => correctsId === payoutId)) return;
    const opposite = { receivedFils: -payout.receivedFils, actorId: personOf(caller).id };
    await addChannelEntry(installation, tx, { ...correcting(payout), ...opposite });
  });
}

/** Payouts and their voids, the latest day first. The caller has found the channel within its partner. */
export function payoutEntriesOf(
  db: Database,
  channelId: string,
): Promise<(ChannelEntry & { by: string | null })[]> {
  return db
    .select({ ...getTableColumns(channelEntries), by: actorName(channelEntries.actorId) })
    .from(channelEntries)
    .where(and(eq(channelEntries.channelId, channelId), isNull(channelEntries.orderId)))
    .orderBy(desc(channelEntries.at), desc(channelEntries.id));
}
