import { accounts } from "@hamper/domain/books/accounts";
import type { JournalEntry, JournalFilter, JournalQuery } from "@hamper/domain/books/journal";
import type { Direction } from "@hamper/domain/input/sort";
import { referencedNumber } from "@hamper/domain/search/quick-find";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { pastCursor, type SortKey, sortedBy } from "../../platform/database/sort-key.ts";
import { within } from "../../platform/database/within.ts";
import { channelEntries } from "../channels/tables.ts";
import { searchInvoices } from "../invoices/find-invoice.ts";
import { allocations } from "../payments/tables.ts";
import { isSameEntry, linesOf, readEntries } from "./read-entries.ts";
import { journalLines } from "./tables.ts";

const { id, at, invoiceId, paymentId, eventId, channelEntryId } = journalLines;

/** An entry's lines tie, so they stay together even if their ids do not. In one moment, documents come first. */
const entryOrder: SortKey = {
  values: [
    at,
    ...[channelEntryId, paymentId, eventId, invoiceId].map((source) => sql`coalesce(${source}, 0)`),
  ],
  id,
  partnerId: journalLines.partnerId,
};

/** As many whole entries as have `limit` matching lines between them, and at least one. */
export async function listEntries(
  db: Database,
  partnerId: string,
  { limit, cursor, ...filter }: JournalQuery,
  direction: Direction,
): Promise<{ entries: JournalEntry[]; nextCursor: number | undefined }> {
  const lines = await db
    .select({ id, invoiceId, paymentId, eventId, channelEntryId })
    .from(journalLines)
    .where(
      and(await matchingLines(db, partnerId, filter), pastCursor(entryOrder, direction, partnerId, cursor)),
    )
    .orderBy(sortedBy(entryOrder, direction))
    // Far enough to see past the longest entry.
    .limit(limit + accounts.length);

  const firstLines = lines.filter((line, index) => !isSameEntry(line, lines[index - 1]));
  const begun = firstLines.filter((line) => lines.indexOf(line) <= limit).length;
  const shown = firstLines.slice(0, lines.length <= limit ? begun : Math.max(1, begun - 1));
  return {
    entries: await readEntries(db, shown),
    nextCursor: firstLines.length > shown.length ? shown.at(-1)?.id : undefined,
  };
}

export async function matchingLines(
  db: Database,
  partnerId: string,
  { q, account, from, to }: JournalFilter,
): Promise<SQL | undefined> {
  return and(
    eq(journalLines.partnerId, partnerId),
    within(at, { from, to }),
    account && eq(journalLines.account, account),
    q ? await namedBy(db, partnerId, q) : undefined,
  );
}

/** The lines of a document, or of an order's documents, payments and commission. */
async function namedBy(db: Database, partnerId: string, typed: string): Promise<SQL | undefined> {
  const orderNumber = referencedNumber(typed);

  async function ofOrder(source: PgColumn, orderId: PgColumn): Promise<number[]> {
    if (!orderNumber) return [];
    const rows = await db
      .select({ source })
      .from(source.table)
      .innerJoin(orders, eq(orders.id, orderId))
      .where(and(eq(orders.partnerId, partnerId), eq(orders.number, orderNumber)));
    return rows.map((row) => Number(row.source));
  }

  const ids = {
    invoiceId: await searchInvoices(db, partnerId, typed),
    paymentId: await ofOrder(allocations.paymentId, allocations.orderId),
    eventId: await ofOrder(orderEvents.id, orderEvents.orderId),
    channelEntryId: await ofOrder(channelEntries.id, channelEntries.orderId),
  };
  return linesOf((name) => ids[name]);
}
