import type { InvoiceKind } from "@hamper/domain/invoices/invoice";
import { bigint, index, jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";
import { people } from "../../identity/people/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** One row for each laundry, each time that it is restored. Whatever happened between the two moments may be lost. */
export const restores = pgTable(
  "restores",
  {
    id: uuid().primaryKey().defaultRandom(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    backupMadeAt: instant().notNull(),
    restoredAt: instant().notNull(),
    /** Order numbers went on after this one. */
    referencesAfter: bigint({ mode: "number" }).notNull(),
    /** The change feed ended at the first, and went on after the second. */
    feedEnd: bigint({ mode: "number" }).notNull(),
    feedAfter: bigint({ mode: "number" }).notNull(),
    /** The last serial of each kind of document in the backup. */
    serials: jsonb().$type<Record<InvoiceKind, number>>().notNull(),
    checkedAt: instant(),
    checkedBy: uuid().references(() => people.id),
  },
  (table) => [index().on(table.partnerId, table.feedAfter)],
);

export type RestoreRow = typeof restores.$inferSelect;
