import { commissionsOn } from "@hamper/domain/channel-money/commission";
import { revenueFils } from "@hamper/domain/orders/balance";
import type { Order } from "@hamper/domain/orders/order";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { and, eq, isNull } from "drizzle-orm";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { addChannelEntry } from "./add-channel-entry.ts";
import { lockChannel } from "./lock-channel.ts";
import { ratesOf } from "./rates-of.ts";
import { channelEntries } from "./tables.ts";

/** A channel earns its commission at the handover, whoever takes the money, and loses it with a credit or a take-back. */
export async function recordSale(
  installation: Installation,
  tx: Database,
  { before, after, at }: RecordedChange,
): Promise<void> {
  const { id: orderId, partnerId, branchId, channelId } = after;
  if (!channelId || after.practice) return;
  const [was, is] = [soldAs(before), soldAs(after)];
  const sale = { at, delivered: is.delivered - was.delivered, salesFils: is.salesFils - was.salesFils };
  if (sale.delivered === 0 && sale.salesFils === 0) return;

  await lockChannel(tx, { partnerId, channelId }, "share");
  const earlier = await tx
    .select()
    .from(channelEntries)
    .where(and(eq(channelEntries.orderId, orderId), isNull(channelEntries.correctsId)))
    .orderBy(channelEntries.id);
  const commissionFils = commissionsOn([...earlier, sale], await ratesOf(tx, channelId)).at(-1);
  await addChannelEntry(installation, tx, {
    partnerId,
    branchId,
    channelId,
    orderId,
    ...sale,
    commissionFils,
  });
}

function soldAs(order: Order | null): { delivered: number; salesFils: number } {
  return order && isHandedOver(order.stage)
    ? { delivered: 1, salesFils: revenueFils(order) }
    : { delivered: 0, salesFils: 0 };
}
