import type { Direction } from "@hamper/domain/input/sort";
import type { InvoiceQuery } from "@hamper/domain/invoices/invoice-view";
import { and, inArray } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { pastCursor, type SortKey, sortedBy } from "../../platform/database/sort-key.ts";
import { within } from "../../platform/database/within.ts";
import { searchInvoices } from "./find-invoice.ts";
import { findInvoices, type IssuedInvoice } from "./find-invoices.ts";
import { type Reader, readableBy } from "./readable-by.ts";
import { invoices } from "./tables.ts";

const issue: SortKey = {
  values: [invoices.issuedAt, invoices.id],
  id: invoices.id,
  partnerId: invoices.partnerId,
};

/** Documents in the order of issue, or its reverse. The cursor is the id of the last one already seen. */
export async function listInvoices(
  db: Database,
  reader: Reader,
  { q, limit, cursor, ...period }: InvoiceQuery,
  direction: Direction,
): Promise<IssuedInvoice[]> {
  const partnerId = reader.partner.id;
  const where = and(
    readableBy(reader),
    within(invoices.issuedAt, period),
    q ? inArray(invoices.id, await searchInvoices(db, partnerId, q)) : undefined,
    pastCursor(issue, direction, partnerId, cursor),
  );
  return findInvoices(db, { where, orderBy: sortedBy(issue, direction), limit });
}
