import { sql } from "drizzle-orm";
import {
  bigint,
  date,
  index,
  integer,
  pgTable,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { channels } from "../../identity/channels/tables.ts";
import { branches } from "../../identity/partners/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/**
 * A channel's sales with their commission, and its payouts. What it took from customers is in `payments`.
 * It is append-only, and each amount is a change, so any of them may be negative.
 */
export const channelEntries = pgTable(
  "channel_entries",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    branchId: uuid()
      .notNull()
      .references(() => branches.id),
    channelId: uuid()
      .notNull()
      .references(() => channels.id),
    at: instant().notNull(),
    /** Null for a payout. */
    orderId: uuid().references(() => orders.id),
    delivered: smallint().notNull().default(0),
    salesFils: integer().notNull().default(0),
    commissionFils: integer().notNull().default(0),
    receivedFils: integer().notNull().default(0),
    /** The payout that this voids, or the sale whose commission it works out again. It bears that one's time. */
    correctsId: bigint({ mode: "number" }),
    key: uuid(),
    /** The bank's or the channel's name for a payout. */
    reference: text().notNull().default(""),
    actorId: uuid(),
  },
  (table) => [
    index().on(table.partnerId, table.at),
    index().on(table.orderId),
    index("channel_payouts").on(table.channelId).where(sql`order_id is null`),
    uniqueIndex().on(table.channelId, table.key).where(sql`key is not null`),
  ],
);

/** Every rate that was set. A channel with none takes no commission. */
export const commissionRates = pgTable(
  "commission_rates",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    channelId: uuid()
      .notNull()
      .references(() => channels.id),
    basisPoints: smallint().notNull(),
    since: date().notNull(),
    at: instant().notNull(),
    actorId: uuid(),
  },
  (table) => [index().on(table.channelId)],
);
