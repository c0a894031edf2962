import type { Figures } from "@hamper/domain/channel-money/statement";
import type { OpenPeriod } from "@hamper/domain/time/period";
import { and, type Column, eq, not, type SQL, sql } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { inSpans } from "../../platform/database/in-spans.ts";
import { allocations, isChannelMoney, payments } from "../payments/tables.ts";
import type { ChannelId } from "./lock-channel.ts";
import { channelEntries } from "./tables.ts";

type Part = Partial<Figures> & { orderId: string | null };

const sum = (value: Column | SQL): SQL<number> => sql`coalesce(sum(${value}), 0)`.mapWith(Number);

/** Parts that add up to a channel's figures for a period. With `byOrder`, each is one order's, or its payouts'. */
export async function readFigures(
  db: Database,
  { partnerId, channelId }: ChannelId,
  period: OpenPeriod,
  { byOrder = false } = {},
): Promise<Part[]> {
  const named = (orderId: Column): SQL<string | null> => (byOrder ? sql`${orderId}` : sql`null::uuid`);
  const first = sql`1`;

  const ownEntries = sql`${eq(channelEntries.partnerId, partnerId)} and ${eq(channelEntries.channelId, channelId)}`;
  const entered = await inSpans(db, { where: ownEntries, instant: channelEntries.at, period }, (span) =>
    db
      .select({
        orderId: named(channelEntries.orderId),
        delivered: sum(channelEntries.delivered),
        salesFils: sum(channelEntries.salesFils),
        commissionFils: sum(channelEntries.commissionFils),
        receivedFils: sum(channelEntries.receivedFils),
      })
      .from(channelEntries)
      .where(span)
      .groupBy(first),
  );

  const byChannels = sql`${eq(payments.partnerId, partnerId)} and ${isChannelMoney}`;
  const taken = await inSpans(db, { where: byChannels, instant: payments.at, period }, (span) =>
    db
      .select({
        orderId: named(orders.id),
        takenFils: sum(
          sql`case ${payments.kind} when 'refund' then -1 else 1 end * ${allocations.amountFils}`,
        ),
      })
      .from(payments)
      .innerJoin(allocations, eq(allocations.paymentId, payments.id))
      .innerJoin(orders, eq(orders.id, allocations.orderId))
      .where(and(span, eq(orders.channelId, channelId), not(payments.practice)))
      .groupBy(first),
  );
  return [...entered, ...taken];
}
