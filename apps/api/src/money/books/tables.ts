import type { Account } from "@hamper/domain/books/accounts";
import { sql } from "drizzle-orm";
import { bigint, check, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { orderEvents } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";
import { channelEntries } from "../channels/tables.ts";
import { invoices } from "../invoices/tables.ts";
import { payments } from "../payments/tables.ts";

/** The journal. It is append-only. The lines of one document, one payment, one event or one channel's entry are an entry, and balance. */
export const journalLines = pgTable(
  "journal_lines",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    branchId: uuid().notNull(),
    at: instant().notNull(),
    account: text().$type<Account>().notNull(),
    debitFils: integer().notNull(),
    creditFils: integer().notNull(),
    invoiceId: bigint({ mode: "number" }).references(() => invoices.id),
    paymentId: bigint({ mode: "number" }).references(() => payments.id),
    /** The change to an order that set its opening balance against its bill, or took that back. */
    eventId: bigint({ mode: "number" }).references(() => orderEvents.id),
    channelEntryId: bigint({ mode: "number" }).references(() => channelEntries.id),
  },
  (table) => [
    index().on(table.partnerId, table.at, table.id),
    index().on(table.partnerId, table.account, table.at, table.id),
    index().on(table.invoiceId).where(sql`invoice_id is not null`),
    index().on(table.paymentId).where(sql`payment_id is not null`),
    index().on(table.eventId).where(sql`event_id is not null`),
    index().on(table.channelEntryId).where(sql`channel_entry_id is not null`),
    check("journal_lines_one_side", sql`least(debit_fils, credit_fils) = 0 and debit_fils + credit_fils > 0`),
  ],
);
