import { index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";

/**
 * How many orders are at each stage, and the like. Triggers in the migration add a row for every change, so that no
 * writer waits for another, and a count is the sum of its rows.
 */
export const runningCounts = pgTable(
  "running_counts",
  {
    partnerId: uuid().notNull(),
    /** "orders" by stage, "complaints" by status, "ratings" by stars, a technician's id for their ratings, or a month's bills by rate. */
    subject: text().notNull(),
    value: text().notNull(),
    change: integer().notNull(),
  },
  (table) => [index().on(table.partnerId, table.subject)],
);
