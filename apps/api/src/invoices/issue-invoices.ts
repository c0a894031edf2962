import type { InvoiceContent } from "@hamper/domain/invoices/invoice";
import { nextInvoice } from "@hamper/domain/invoices/next-invoice";
import { isHandedOver } from "@hamper/domain/orders/stages";
import type { Settings } from "@hamper/domain/partners/settings";
import { and, eq, max } from "drizzle-orm";
import { type Database, onlyRow, takeTurn } from "../database/database.ts";
import type { Installation } from "../installation.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import { type IssuedInvoice, invoicesOf, toInvoice } from "./find-invoices.ts";
import { invoices } from "./tables.ts";

/** Issues whatever a locked order's documents lack to agree with its bill, in the change's own transaction. */
export async function issueInvoices(
  installation: Installation,
  tx: Database,
  order: StoredOrder,
  settings: Settings,
): Promise<void> {
  if (!isHandedOver(order.stage) && order.stage !== "cancelled") return;
  const issued = await invoicesOf(tx, order);
  for (let due = nextInvoice(order, issued, settings); due; due = nextInvoice(order, issued, settings)) {
    issued.push(await issue(installation, tx, order, due));
  }
}

/** A sequence would skip a number at every rollback, so a partner's documents take turns instead. */
async function issue(
  { now }: Installation,
  tx: Database,
  { id: orderId, partnerId }: StoredOrder,
  content: InvoiceContent,
): Promise<IssuedInvoice> {
  await takeTurn(tx, `invoices of ${partnerId}`);
  const { last } = await tx
    .select({ last: max(invoices.serial) })
    .from(invoices)
    .where(and(eq(invoices.partnerId, partnerId), eq(invoices.kind, content.kind)))
    .then(onlyRow);
  const numbered = { partnerId, orderId, serial: (last ?? 0) + 1, issuedAt: now() };
  return tx
    .insert(invoices)
    .values({ ...numbered, ...invoiceColumns(content) })
    .returning()
    .then(onlyRow)
    .then(toInvoice);
}

/** The amounts that reports add up have columns of their own. */
export function invoiceColumns({
  kind,
  totalFils,
  tipFils,
  vatFils,
  ...particulars
}: InvoiceContent): Pick<
  typeof invoices.$inferInsert,
  "kind" | "totalFils" | "tipFils" | "vatFils" | "particulars"
> {
  return { kind, totalFils, tipFils, vatFils, particulars };
}
