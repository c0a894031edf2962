import { pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** One phone number at one partner. Names and addresses live on the orders, and it goes with the last of them. */
export const customers = pgTable(
  "customers",
  {
    id: uuid().primaryKey().defaultRandom(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    phone: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [unique().on(table.partnerId, table.phone)],
);
