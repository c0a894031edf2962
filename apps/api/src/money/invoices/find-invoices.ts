import { type Invoice, type InvoiceLink, invoiceNumber } from "@hamper/domain/invoices/invoice";
import { urlOf } from "@hamper/domain/routes/url-of";
import { eq } from "drizzle-orm";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { invoices } from "./tables.ts";

export type IssuedInvoice = Invoice & { issuedAt: Date };

/** Oldest first. The caller has found the order within its partner. */
export async function invoicesOf(db: Database, order: { id: string }): Promise<IssuedInvoice[]> {
  const rows = await db.select().from(invoices).where(eq(invoices.orderId, order.id)).orderBy(invoices.id);
  return rows.map(toInvoice);
}

export async function invoiceLinksOf(db: Database, order: StoredOrder): Promise<InvoiceLink[]> {
  return (await invoicesOf(db, order)).map(({ kind, number, issuedAt, totalFils }) => ({
    kind,
    number,
    issuedAt: issuedAt.toISOString(),
    totalFils,
    url: urlOf("GET /api/order-links/:token/invoices/:number", {
      params: { token: order.linkToken, number },
    }),
  }));
}

export function toInvoice(row: typeof invoices.$inferSelect): IssuedInvoice {
  const { kind, serial, issuedAt, totalFils, tipFils, vatFils, particulars } = row;
  return { ...particulars, kind, number: invoiceNumber(kind, serial), issuedAt, totalFils, tipFils, vatFils };
}
