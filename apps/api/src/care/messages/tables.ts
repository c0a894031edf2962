import type { Channel } from "@hamper/domain/messages/channels";
import type { MessageKind } from "@hamper/domain/messages/kinds";
import type { MessageStatus, Reason } from "@hamper/domain/messages/message-status";
import { undeliveredStatuses } from "@hamper/domain/messages/message-status";
import type { Actor } from "@hamper/domain/people/actor";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { customers } from "../../customers/profiles/tables.ts";
import { channels } from "../../identity/channels/tables.ts";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";
import { literals } from "../../platform/database/literals.ts";

/** One message on one channel. Its recipient is looked up as it leaves, so nothing here is personal. */
export const messages = pgTable(
  "messages",
  {
    id: uuid().primaryKey().defaultRandom(),
    position: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    orderId: uuid().references(() => orders.id),
    /** Null for a message to the order's customer. */
    personId: uuid().references(() => people.id),
    kind: text().$type<MessageKind>().notNull(),
    channel: text().$type<Channel>().notNull(),
    /** Set where a message may go only once: a reminder's is its pickup attempt. */
    occasion: smallint(),
    /** The move that it tells of, which may yet be taken back. */
    eventId: bigint({ mode: "number" }),
    sentence: text(),
    /** The documents that an email carries as PDFs. */
    invoiceNumbers: jsonb().$type<string[]>().notNull().default([]),
    status: text("fate").$type<MessageStatus>().notNull(),
    reason: text().$type<Reason>(),
    providerCode: text(),
    /** Set on a WhatsApp message once an SMS says the same, so that no second one is sent. */
    bySms: boolean().notNull().default(false),
    tries: smallint().notNull().default(0),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.orderId, table.kind, table.channel, table.occasion),
    index("messages_undelivered")
      .on(table.partnerId, table.createdAt)
      .where(sql`fate in (${literals(...undeliveredStatuses)})`),
  ],
);

export type Message = typeof messages.$inferSelect;

/** The customers who have asked for no more messages. */
export const messageStops = pgTable("message_stops", {
  customerId: uuid()
    .primaryKey()
    .references(() => customers.id, { onDelete: "cascade" }),
  stoppedAt: instant().notNull(),
  /** The order on whose page it was asked. */
  orderId: uuid(),
});

/** The same, for one channel's orders. A channel holds its orders' links, and must neither see nor move the main switch. */
export const channelMessageStops = pgTable(
  "channel_message_stops",
  {
    customerId: uuid()
      .notNull()
      .references(() => customers.id, { onDelete: "cascade" }),
    channelId: uuid()
      .notNull()
      .references(() => channels.id),
    stoppedAt: instant().notNull(),
    orderId: uuid().notNull(),
  },
  (table) => [primaryKey({ columns: [table.customerId, table.channelId] })],
);

/** Each time a customer agreed to WhatsApp messages, or withdrew. Their newest answer holds. */
export const whatsappOptIns = pgTable(
  "whatsapp_opt_ins",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    customerId: uuid()
      .notNull()
      .references(() => customers.id, { onDelete: "cascade" }),
    /** The order through which it was given. */
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    optedIn: boolean().notNull(),
    businessName: text().notNull(),
    /** It came with an Unverified booking that staff have not accepted. */
    pending: boolean().notNull(),
    actorKind: text().$type<Actor["kind"]>().notNull(),
    actorId: uuid(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.customerId)],
);
