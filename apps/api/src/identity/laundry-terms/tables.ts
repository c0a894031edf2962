import type { LaundryTerms } from "@hamper/domain/laundry-terms/laundry-terms";
import { boolean, integer, jsonb, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";
import { partners } from "../partners/tables.ts";

/** Append-only, since orders and documents name a version and keep no copy of it. */
export const termsVersions = pgTable(
  "terms_versions",
  {
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    version: integer().notNull(),
    clauses: jsonb().$type<LaundryTerms>().notNull(),
    withdrawn: boolean().notNull(),
    publishedAt: instant().notNull(),
    /** A person or an API key. */
    actorId: uuid(),
  },
  (table) => [primaryKey({ columns: [table.partnerId, table.version] })],
);
