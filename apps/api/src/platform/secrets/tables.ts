import { boolean, pgTable, text } from "drizzle-orm/pg-core";

/** One row, by which a server knows whether it has the secret that this database was last served with. */
export const secretCheck = pgTable("secret_check", {
  only: boolean().primaryKey().default(true),
  /** A known word, sealed. It is no credential, so its name does not say "sealed". */
  proof: text().notNull(),
});
