import type { InvoiceContent } from "@hamper/domain/invoices/invoice";
import { bigint, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** Tax invoices, receipts and credit notes. A row is never deleted, and only erasing a customer changes its words. */
export const invoices = pgTable(
  "invoices",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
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
    index().on(table.orderId),
    index().on(table.partnerId, table.issuedAt),
  ],
);
