import type { InvoiceKind } from "@hamper/domain/invoices/invoice";
import { integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";

/** The last serial of documents that customers hold and we do not, because the old system issued them or a restore lost them. */
export const outsideSerials = pgTable(
  "lost_serials",
  {
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    kind: text().$type<InvoiceKind>().notNull(),
    serial: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.partnerId, table.kind] })],
);
