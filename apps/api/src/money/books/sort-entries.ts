import { type Page, success } from "@hamper/domain/answer";
import { accountLabels } from "@hamper/domain/books/account-texts";
import type { EntryQuery, EntrySortKey, JournalEntry } from "@hamper/domain/books/journal";
import { type SQL, sql } from "drizzle-orm";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { keysetOf } from "../../platform/database/keyset.ts";
import { byLabel, byNumber, byText, type Sorts } from "../../platform/database/sort-values.ts";
import { numberIn } from "../../platform/database/sorted-cursor.ts";
import { channelEntries } from "../channels/tables.ts";
import { invoiceShares, invoices } from "../invoices/tables.ts";
import { allocations, payments } from "../payments/tables.ts";
import { listEntries, matchingLines } from "./list-entries.ts";
import { readEntries } from "./read-entries.ts";
import { journalLines } from "./tables.ts";

const { id, account, debitFils, creditFils, invoiceId, paymentId, eventId, channelEntryId } = journalLines;

/** An entry has at least a debit and a credit. */
const fewestLines = 2;

/** A page of the journal, newest first unless sorted. With an account, its lines alone give an entry's amounts. */
export async function sortEntries(
  db: Database,
  partnerId: string,
  { sort, cursor, limit, ...filter }: EntryQuery,
): Promise<Page<JournalEntry>> {
  if (!sort || sort === "date" || sort === "-date") {
    const query = { ...filter, limit, cursor: cursor === undefined ? undefined : numberIn(cursor) };
    const { entries, nextCursor } = await listEntries(db, partnerId, query, sort === "date" ? "asc" : "desc");
    return { ...success(entries), nextCursor: nextCursor?.toString() ?? null };
  }
  const { orderBy, isPastCursor, place, cursorAt } = keysetOf(entrySorts(), sql`min(${id})`, {
    sort,
    cursor,
  });
  const size = Math.ceil(limit / fewestLines);
  const found = await db
    .select({ invoiceId, paymentId, eventId, channelEntryId, place })
    .from(journalLines)
    .where(await matchingLines(db, partnerId, filter))
    .groupBy(invoiceId, paymentId, eventId, channelEntryId)
    .having(isPastCursor)
    .orderBy(...orderBy)
    .limit(size + 1);
  const last = found.length > size ? found[size - 1] : undefined;
  return {
    ...success(await readEntries(db, found.slice(0, size))),
    nextCursor: last ? cursorAt(last.place) : null,
  };
}

function entrySorts(): Sorts<Exclude<EntrySortKey, "date">> {
  const document = sql`select ${invoices.kind} from ${invoices} where ${invoices.id} = ${invoiceId}`;
  const payment = sql`select concat(${payments.kind}, ' ', ${payments.method}) from ${payments} where ${payments.id} = ${paymentId}`;
  const ofChannel = sql`select case when ${channelEntries.orderId} is null then 'payout' else 'commission' end from ${channelEntries} where ${channelEntries.id} = ${channelEntryId}`;
  return {
    entry: [byText(sql`coalesce((${document}), (${payment}), (${ofChannel}))`)],
    order: [byNumber(firstOrderNumber())],
    account: [byLabel(sql`(array_agg(${account} order by ${id}))[1]`, accountLabels)],
    debit: [byNumber(sql`sum(${debitFils})`)],
    credit: [byNumber(sql`sum(${creditFils})`)],
  };
}

function firstOrderNumber(): SQL {
  const covered = sql`select ${invoiceShares.orderId} from ${invoiceShares} where ${invoiceShares.invoiceId} = ${invoiceId}
    union all select ${allocations.orderId} from ${allocations} where ${allocations.paymentId} = ${paymentId}
    union all select ${orderEvents.orderId} from ${orderEvents} where ${orderEvents.id} = ${eventId}
    union all select ${channelEntries.orderId} from ${channelEntries} where ${channelEntries.id} = ${channelEntryId}`;
  return sql`(select coalesce(min(${orders.number}), 0) from ${orders} where ${orders.id} = any(array(${covered})))`;
}
