import { addUp, type Figures, type StatementOrder } from "@hamper/domain/channel-money/statement";
import type { NamedChannel } from "@hamper/domain/channels/channel";
import { referenceOf } from "@hamper/domain/orders/order";
import type { OpenPeriod } from "@hamper/domain/time/period";
import { inArray } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { readFigures } from "./read-figures.ts";

/** On the embedded database, every request waits for the batch in hand. */
const batchSize = 500;

/** Every order that moved a figure of these channels in the period, newest first. */
export async function statementOrders(
  db: Database,
  partnerId: string,
  channels: NamedChannel[],
  period: OpenPeriod,
): Promise<(StatementOrder & { cursor: number })[]> {
  const rows = [];
  for (const channel of channels) {
    const sums = new Map<string, Figures>();
    for (const part of await readFigures(db, { partnerId, channelId: channel.id }, period, { byOrder: true }))
      if (part.orderId) sums.set(part.orderId, addUp([part, sums.get(part.orderId) ?? {}]));
    const ids = [...sums].filter(([, figures]) => Object.values(figures).some(Boolean)).map(([id]) => id);

    for (let start = 0; start < ids.length; start += batchSize) {
      const found = await db
        .select({ id: orders.id, number: orders.number, externalId: orders.externalId })
        .from(orders)
        .where(inArray(orders.id, ids.slice(start, start + batchSize)));
      for (const { number, ...order } of found)
        rows.push({
          ...order,
          ...addUp([sums.get(order.id) ?? {}]),
          channel,
          reference: referenceOf(number),
          cursor: number,
        });
    }
  }
  return rows.sort((a, b) => b.cursor - a.cursor);
}
