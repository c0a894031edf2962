import { toAed } from "@hamper/domain/money/fils";
import type { WebhookEvent } from "@hamper/domain/webhooks/event";
import type { IssuedInvoice } from "../../money/invoices/find-invoices.ts";
import { ordersWithIds } from "../../orders/records/find-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { emitEvents } from "./emit-events.ts";
import { channelOf, orderNames } from "./order-facts.ts";

export function emitInvoiceIssued(
  installation: Installation,
  tx: Database,
  invoice: IssuedInvoice,
): Promise<void> {
  return emitEvents(installation, tx, invoice.partnerId, async () => [await issued(tx, invoice)]);
}

async function issued(tx: Database, invoice: IssuedInvoice): Promise<WebhookEvent> {
  const shareFils = new Map(invoice.shares.map(({ orderId, totalFils }) => [orderId, totalFils]));
  const covered = (await ordersWithIds(tx, invoice.partnerId, [...shareFils.keys()])).toReversed();
  const channel = covered[0] ? channelOf(covered[0]) : null;
  const signed = (fils: number): number => toAed(invoice.kind === "credit_note" ? 0 - fils : fils);
  return {
    type: "invoice.issued",
    data: {
      number: invoice.number,
      kind: invoice.kind,
      total_amount: signed(invoice.totalFils),
      vat_amount: signed(invoice.vatFils),
      corrects: invoice.corrects?.number ?? null,
      channel: covered.every(({ channelId }) => channelId === channel?.id) ? channel : null,
      orders: covered.map((order) => ({
        ...orderNames(order),
        amount: signed(shareFils.get(order.id) ?? 0),
      })),
    },
  };
}
