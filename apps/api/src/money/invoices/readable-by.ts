import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { orders } from "../../orders/records/tables.ts";
import { invoiceShares, invoices } from "./tables.ts";

export type Reader = { partner: { id: string } } & Pick<Caller, "channel">;

/** The partner's documents. A channel reads only those that are made up wholly of its own orders. */
export function readableBy({ partner, channel }: Reader): SQL | undefined {
  const isOurs = eq(invoices.partnerId, partner.id);
  if (!channel) return isOurs;
  const isAllItsOwn = sql`(
    select bool_and(${orders.channelId} is not distinct from ${channel.id})
      and sum(${invoiceShares.totalFils}) = ${invoices.totalFils}
    from ${invoiceShares} join ${orders} on ${orders.id} = ${invoiceShares.orderId}
    where ${invoiceShares.invoiceId} = ${invoices.id})`;
  return and(isOurs, isAllItsOwn);
}
