import type { NotificationDetails, NotificationKind } from "@hamper/domain/notifications/notification";
import { sql } from "drizzle-orm";
import { bigint, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** One row for each person told. It holds a kind and ids: the words are put together as it is read. */
export const notifications = pgTable(
  "notifications",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    personId: uuid()
      .notNull()
      .references(() => people.id),
    kind: text().$type<NotificationKind>().notNull(),
    orderId: uuid().references(() => orders.id),
    details: jsonb().$type<NotificationDetails>().notNull(),
    at: instant().notNull(),
    readAt: instant(),
  },
  (table) => [
    index().on(table.personId, table.id),
    index("notifications_unread").on(table.personId, table.id).where(sql`read_at is null`),
    index("notifications_unread_by_order").on(table.orderId).where(sql`read_at is null`),
  ],
);
