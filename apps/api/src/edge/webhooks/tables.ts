import type { Attempt } from "@hamper/domain/webhooks/delivery";
import type { EventType, Payload } from "@hamper/domain/webhooks/event";
import { bigint, boolean, index, jsonb, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { channels } from "../../identity/channels/tables.ts";
import { partners } from "../../identity/partners/tables.ts";
import { instant } from "../../platform/database/columns.ts";

export const webhooks = pgTable(
  "webhooks",
  {
    id: uuid().primaryKey().defaultRandom(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    /** It hears only of this channel's orders. */
    channelId: uuid().references(() => channels.id),
    url: text().notNull(),
    events: jsonb().$type<EventType[]>().notNull(),
    sealedSecret: text().notNull(),
    enabled: boolean().notNull().default(true),
    failingSince: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.partnerId)],
);
export type WebhookRow = typeof webhooks.$inferSelect;

export const webhookDeliveries = pgTable(
  "webhook_deliveries",
  {
    id: uuid().primaryKey().defaultRandom(),
    number: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    webhookId: uuid()
      .notNull()
      .references(() => webhooks.id, { onDelete: "cascade" }),
    payload: jsonb().$type<Payload>().notNull(),
    attempts: jsonb().$type<Attempt[]>().notNull().default([]),
    delivered: boolean().notNull().default(false),
    /** How far along the retry schedule it is. Attempts made by hand do not count. */
    failures: smallint().notNull().default(0),
    /** Null once it is delivered or given up. */
    nextAttemptAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.webhookId, table.number)],
);
export type DeliveryRow = typeof webhookDeliveries.$inferSelect;
