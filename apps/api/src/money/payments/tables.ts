import type { Entry, EntryMark } from "@hamper/domain/payments/payment";
import type { Actor } from "@hamper/domain/people/actor";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { belongingColumns } from "../../orders/records/belonging.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

export const isChannelMoney = sql`method = 'channel'`;

/** The ledger. It is append-only: a mistake is answered by another entry, and reasons go to the history's notes. */
export const payments = pgTable(
  "payments",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    ...belongingColumns,
    /** Names the posting, so that a repeat counts once. A refund and its credit share one. */
    key: text().notNull(),
    kind: text().$type<Entry["kind"]>().notNull(),
    method: text().$type<Entry["method"]>(),
    amountFils: integer().notNull(),
    mark: text().$type<EntryMark>(),
    /** The mistaken entry that this one reverses or replaces, whose time and person it bears. */
    correctsId: bigint({ mode: "number" }),
    /** It is a practice order's, so it is in no journal or cash-up. */
    practice: boolean().notNull().default(false),
    at: instant().notNull(),
    actorKind: text().$type<Actor["kind"]>().notNull(),
    actorId: uuid(),
  },
  (table) => [
    uniqueIndex().on(table.partnerId, table.key, table.kind),
    index().on(table.payerId),
    index().on(table.partnerId, table.at),
    index("payments_of_channels").on(table.partnerId, table.at).where(isChannelMoney),
    check("payments_positive", sql`amount_fils > 0`),
  ],
);

/** How much of a payment, a refund or a credit is an order's. Whatever is not allocated stays on the payer's account. */
export const allocations = pgTable(
  "allocations",
  {
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    paymentId: bigint({ mode: "number" })
      .notNull()
      .references(() => payments.id),
    partnerId: uuid().notNull(),
    amountFils: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.paymentId] }),
    index().on(table.paymentId),
    check("allocations_positive", sql`amount_fils > 0`),
  ],
);
