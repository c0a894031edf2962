import { invoiceNumber } from "@hamper/domain/invoices/invoice";
import { readInvoiceNumber } from "@hamper/domain/invoices/read-number";
import { Refusal } from "@hamper/domain/refusal";
import { referencedNumber } from "@hamper/domain/search/quick-find";
import { m } from "@hamper/messages";
import { and, eq, inArray } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { findInvoices, type IssuedInvoice } from "./find-invoices.ts";
import { type Reader, readableBy } from "./readable-by.ts";
import { invoiceShares, invoices } from "./tables.ts";

/** The document with this number, spelt as it is printed. */
export async function findInvoice(db: Database, reader: Reader, number: string): Promise<IssuedInvoice> {
  const named = readInvoiceNumber(number).find(({ kind, serial }) => invoiceNumber(kind, serial) === number);
  const [invoice] = named
    ? await findInvoices(db, {
        where: and(readableBy(reader), eq(invoices.kind, named.kind), eq(invoices.serial, named.serial)),
      })
    : [];
  if (!invoice) throw new Refusal("not_found", m.books_document_not_found());
  return invoice;
}

/** The ids of the documents that a search names, by their own number or by an order's reference. */
export async function searchInvoices(db: Database, partnerId: string, typed: string): Promise<number[]> {
  const [named, orderNumber] = [readInvoiceNumber(typed), referencedNumber(typed)];
  const numbered = named[0]
    ? await db
        .select({ id: invoices.id })
        .from(invoices)
        .where(
          and(
            eq(invoices.partnerId, partnerId),
            inArray(
              invoices.kind,
              named.map(({ kind }) => kind),
            ),
            eq(invoices.serial, named[0].serial),
          ),
        )
    : [];
  const ofOrder = orderNumber
    ? await db
        .select({ id: invoiceShares.invoiceId })
        .from(invoiceShares)
        .innerJoin(orders, eq(orders.id, invoiceShares.orderId))
        .where(and(eq(orders.partnerId, partnerId), eq(orders.number, orderNumber)))
    : [];
  return [...numbered, ...ofOrder].map(({ id }) => id);
}
