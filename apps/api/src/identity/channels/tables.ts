import { sql } from "drizzle-orm";
import { boolean, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";
import { partners } from "../partners/tables.ts";

/** A channel outlives its keys, so that a new key takes over the same orders. */
export const channels = pgTable(
  "channels",
  {
    id: uuid().primaryKey().defaultRandom(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    name: text().notNull(),
    /** Whether Hamper writes to the customers of its orders. */
    messagesCustomers: boolean().notNull().default(true),
    createdAt: instant().notNull(),
  },
  (table) => [uniqueIndex("channels_name").on(table.partnerId, sql`lower(name)`)],
);

export const namedChannel = { id: channels.id, name: channels.name };
export const salesChannel = { ...namedChannel, messagesCustomers: channels.messagesCustomers };
