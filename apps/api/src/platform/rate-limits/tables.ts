import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../database/columns.ts";

export const rateLimits = pgTable("rate_limits", {
  /** A fingerprint, so that no phone, email or network address is kept. */
  key: text().primaryKey(),
  used: integer().notNull(),
  resetsAt: instant().notNull(),
});
