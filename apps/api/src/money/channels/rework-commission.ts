import { commissionsOn } from "@hamper/domain/channel-money/commission";
import { sumOf } from "@hamper/domain/sum-of";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, inArray } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { within } from "../../platform/database/within.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { addChannelEntry, correcting } from "./add-channel-entry.ts";
import { type ChannelId, lockChannel } from "./lock-channel.ts";
import { ratesOf } from "./rates-of.ts";
import { channelEntries } from "./tables.ts";

/** On the embedded database, every request waits for the batch in hand. */
const batchSize = 25;

/** Brings the commission on orders delivered since a day into line with the rates. It can be run any number of times. */
export const reworkCommission: Job<ChannelId & { since: IsoDate }> = {
  name: "rework-commission",
  async run(installation, { since, ...channel }): Promise<void> {
    const { db } = installation;
    const handovers = await db
      .selectDistinct({ orderId: channelEntries.orderId })
      .from(channelEntries)
      .where(
        and(
          eq(channelEntries.partnerId, channel.partnerId),
          eq(channelEntries.channelId, channel.channelId),
          within(channelEntries.at, { from: since }),
          gt(channelEntries.delivered, 0),
        ),
      );
    const orderIds = handovers.flatMap(({ orderId }) => orderId ?? []);
    for (let start = 0; start < orderIds.length; start += batchSize)
      await db.transaction((tx) =>
        rework(installation, tx, channel, orderIds.slice(start, start + batchSize)),
      );
  },
};

async function rework(
  installation: Installation,
  tx: Database,
  channel: ChannelId,
  orderIds: string[],
): Promise<void> {
  await lockChannel(tx, channel);
  const rates = await ratesOf(tx, channel.channelId);
  const entries = await tx
    .select()
    .from(channelEntries)
    .where(inArray(channelEntries.orderId, orderIds))
    .orderBy(channelEntries.id);
  for (const id of orderIds) {
    const sales = entries.filter(({ orderId, correctsId }) => orderId === id && correctsId === null);
    const due = commissionsOn(sales, rates);
    for (const [index, sale] of sales.entries()) {
      const posted = entries.filter(({ id, correctsId }) => (correctsId ?? id) === sale.id);
      const commissionFils = (due[index] ?? 0) - sumOf(posted, (entry) => entry.commissionFils);
      if (commissionFils !== 0)
        await addChannelEntry(installation, tx, { ...correcting(sale), commissionFils });
    }
  }
}
