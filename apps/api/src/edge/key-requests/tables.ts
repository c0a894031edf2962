import { bigint, index, integer, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** Each API key's latest requests. Nothing here is personal, so erasure passes it by. */
export const keyRequests = pgTable(
  "key_requests",
  {
    id: uuid().primaryKey(),
    /** It orders requests of the same moment. */
    number: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    apiKeyId: uuid()
      .notNull()
      .references(() => apiKeys.id),
    at: instant().notNull(),
    method: text().notNull(),
    path: text().notNull(),
    status: smallint().notNull(),
    code: text(),
    field: text(),
    error: text(),
    durationMs: integer().notNull(),
  },
  (table) => [index().on(table.apiKeyId)],
);

/** A request as a server notes it, before it has looked up the key. */
export type NotedRequest = Omit<typeof keyRequests.$inferSelect, "number" | "apiKeyId">;
