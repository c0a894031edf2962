import { type InvoiceLink, invoiceNumber } from "@hamper/domain/invoices/invoice";
import type { Share } from "@hamper/domain/invoices/invoice-for";
import type { Issued } from "@hamper/domain/invoices/standing";
import { referenceOf } from "@hamper/domain/orders/order";
import { urlOf } from "@hamper/domain/routes/url-of";
import { eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Belonging } from "../../orders/records/belonging.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { invoiceShares, invoices } from "./tables.ts";

type InvoiceRow = typeof invoices.$inferSelect;
type NamedShare = Share & { reference: string };

export type IssuedInvoice = Omit<Issued, "shares"> &
  Belonging & { id: number; issuedAt: Date; shares: NamedShare[] };

const selectOfOrder = prepared((db) =>
  db
    .select({ row: invoices })
    .from(invoiceShares)
    .innerJoin(invoices, eq(invoices.id, invoiceShares.invoiceId))
    .where(eq(invoiceShares.orderId, sql.placeholder("id")))
    .orderBy(invoices.id),
);

/** The documents that cover an order, oldest first. The caller has found the order within its partner. */
export async function invoicesOf(db: Database, { id }: { id: string }): Promise<IssuedInvoice[]> {
  const found = await selectOfOrder(db, { id });
  return withShares(
    db,
    found.map(({ row }) => row),
  );
}

/** The condition that a document covers one of these orders. */
export function coversAnyOf(db: Database, orderIds: string[]): SQL {
  const covering = db
    .select({ id: invoiceShares.invoiceId })
    .from(invoiceShares)
    .where(inArray(invoiceShares.orderId, orderIds));
  return inArray(invoices.id, covering);
}

/** Oldest first unless told otherwise. `where` keeps to one partner. */
export async function findInvoices(
  db: Database,
  {
    where,
    orderBy = sql`${invoices.id}`,
    limit = -1,
  }: { where: SQL | undefined; orderBy?: SQL; limit?: number },
): Promise<IssuedInvoice[]> {
  return withShares(db, await db.select().from(invoices).where(where).orderBy(orderBy).limit(limit));
}

export async function invoiceLinksOf(db: Database, order: StoredOrder): Promise<InvoiceLink[]> {
  return (await invoicesOf(db, order)).map(({ kind, number, issuedAt, totalFils, advance = false }) => {
    const params = { token: order.linkToken, number };
    return {
      ...{ kind, number, issuedAt: issuedAt.toISOString(), totalFils, advance },
      url: urlOf("GET /api/order-links/:token/invoices/:number", { params }),
      pdfUrl: urlOf("GET /api/order-links/:token/invoices/:number.pdf", { params }),
    };
  });
}

async function withShares(db: Database, rows: InvoiceRow[]): Promise<IssuedInvoice[]> {
  if (rows.length === 0) return [];
  const { invoiceId, orderId, totalFils, tipFils, vatFils } = invoiceShares;
  const shares = await db
    .select({ invoiceId, number: orders.number, share: { orderId, totalFils, tipFils, vatFils } })
    .from(invoiceShares)
    .innerJoin(orders, eq(orders.id, orderId))
    .where(
      inArray(
        invoiceId,
        rows.map(({ id }) => id),
      ),
    )
    .orderBy(orders.number);
  return rows.map((row) =>
    toInvoice(
      row,
      shares
        .filter((found) => found.invoiceId === row.id)
        .map(({ number, share }) => ({ ...share, reference: referenceOf(number) })),
    ),
  );
}

export function toInvoice({ serial, particulars, ...row }: InvoiceRow, shares: NamedShare[]): IssuedInvoice {
  return { ...particulars, ...row, number: invoiceNumber(row.kind, serial), shares };
}
