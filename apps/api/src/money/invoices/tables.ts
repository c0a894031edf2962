import type { InvoiceContent } from "@hamper/domain/invoices/invoice";
import {
  bigint,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { belongingColumns } from "../../orders/records/belonging.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** Tax invoices, receipts and credit notes. A row is never deleted, and only erasing a customer changes its words. */
export const invoices = pgTable(
  "invoices",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    ...belongingColumns,
    kind: text().$type<InvoiceContent["kind"]>().notNull(),
    serial: integer().notNull(),
    issuedAt: instant().notNull(),
    totalFils: integer().notNull(),
    tipFils: integer().notNull(),
    vatFils: integer().notNull(),
    particulars: jsonb()
      .$type<Omit<InvoiceContent, "kind" | "totalFils" | "tipFils" | "vatFils">>()
      .notNull(),
  },
  (table) => [
    uniqueIndex().on(table.partnerId, table.kind, table.serial),
    index().on(table.payerId),
    index().on(table.partnerId, table.issuedAt),
  ],
);

/** Each order's part of a document. A document covers any number of orders, or none. */
export const invoiceShares = pgTable(
  "invoice_shares",
  {
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    invoiceId: bigint({ mode: "number" })
      .notNull()
      .references(() => invoices.id),
    partnerId: uuid().notNull(),
    totalFils: integer().notNull(),
    tipFils: integer().notNull(),
    vatFils: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.invoiceId] }), index().on(table.invoiceId)],
);
