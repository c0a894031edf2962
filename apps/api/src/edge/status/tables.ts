import { index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** Jobs whose last retry has failed, until someone tries them again. */
export const failedJobs = pgTable(
  "failed_jobs",
  {
    id: uuid().primaryKey(),
    /** A job that names no laundry is the installation's, and so the default laundry's. */
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    job: text().notNull(),
    /** Null for a job that runs by the clock. */
    data: jsonb().$type<object>(),
    failedAt: instant().notNull(),
  },
  (table) => [index().on(table.partnerId)],
);
