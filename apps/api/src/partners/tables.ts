import type { Settings } from "@hamper/domain/partners/settings";
import { integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../database/columns.ts";

export const partners = pgTable("partners", {
  id: uuid().primaryKey().defaultRandom(),
  /** Partner 1 is the default. */
  number: integer().notNull().unique(),
  slug: text().notNull().unique(),
  /** Only what differs from `defaultSettings`, so that a new setting needs no migration. */
  settings: jsonb().$type<Partial<Settings>>().notNull(),
  createdAt: instant().notNull(),
});
