import { integer, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";

/** How far each running import has come, for whichever server is asked. */
export const importProgress = pgTable(
  "import_progress",
  {
    partnerId: uuid().notNull(),
    /** Chosen by the screen that is watching. */
    id: uuid().notNull(),
    done: integer().notNull(),
    total: integer().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.partnerId, table.id] })],
);
