import { pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../database/columns.ts";
import { partners } from "../partners/tables.ts";

export const apiKeys = pgTable("api_keys", {
  id: uuid().primaryKey().defaultRandom(),
  partnerId: uuid()
    .notNull()
    .references(() => partners.id),
  name: text().notNull(),
  prefix: text().notNull(),
  keyHash: text().notNull().unique(),
  createdAt: instant().notNull(),
  /** A revoked key is kept, because histories name it. */
  revokedAt: instant(),
});
