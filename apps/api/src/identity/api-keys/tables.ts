import type { Scope } from "@hamper/domain/partners/scopes";
import { jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";
import { channels } from "../channels/tables.ts";
import { partners } from "../partners/tables.ts";

export const apiKeys = pgTable("api_keys", {
  id: uuid().primaryKey().defaultRandom(),
  partnerId: uuid()
    .notNull()
    .references(() => partners.id),
  channelId: uuid().references(() => channels.id),
  name: text().notNull(),
  prefix: text().notNull(),
  keyHash: text().notNull().unique(),
  /** Null is full access. */
  scopes: jsonb().$type<Scope[]>(),
  createdAt: instant().notNull(),
  lastUsedAt: instant(),
  /** A revoked key is kept, because histories name it. */
  revokedAt: instant(),
});
