import type { ChargeKind, ChargeStatus, RefundStatus } from "@hamper/domain/cards/card";
import type { Stoppage } from "@hamper/domain/cards/card-troubles";
import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

export const stripeAccounts = pgTable("stripe_accounts", {
  partnerId: uuid()
    .primaryKey()
    .references(() => partners.id),
  accountId: text().notNull(),
  publishableKey: text().notNull(),
  sealedSecretKey: text().notNull(),
  sealedWebhookSecret: text(),
  /** Why no card can be taken, as last found. */
  stoppage: text().$type<Stoppage>(),
});

/** A card pays for the order that it was given for, and that order's repeats. No code or link unlocks it for another. */
export const cards = pgTable("cards", {
  orderId: uuid()
    .primaryKey()
    .references(() => orders.id),
  partnerId: uuid()
    .notNull()
    .references(() => stripeAccounts.partnerId, { onDelete: "cascade" }),
  setupIntentId: text().notNull().unique(),
  stripeCustomerId: text().notNull(),
  paymentMethodId: text().notNull(),
  brand: text().notNull(),
  last4: text().notNull(),
  consentedAt: instant().notNull(),
});

export type Card = typeof cards.$inferSelect;

/** One attempt to take an order's balance. It is saved before Stripe hears of it, and only one is ever open. */
export const cardCharges = pgTable(
  "card_charges",
  {
    id: uuid().primaryKey().defaultRandom(),
    position: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    kind: text().$type<ChargeKind>().notNull(),
    amountFils: integer().notNull(),
    status: text().$type<ChargeStatus>().notNull(),
    /** A saved card's PaymentIntent, or a checkout's Session. Nothing can be paid until it is stored. */
    stripeId: text(),
    /** Set once it is paid, for refunds. */
    paymentIntentId: text(),
    /** Made with test keys, so no money moves. */
    test: boolean().notNull().default(false),
    /** Stripe's code for a refusal. */
    code: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.orderId),
    uniqueIndex("card_charges_open").on(table.orderId).where(sql`status = 'open'`),
    index("card_charges_test").on(table.partnerId).where(sql`test and status = 'paid'`),
  ],
);

export type Charge = typeof cardCharges.$inferSelect;

/** A complaint that the delivery never came, which keeps a saved card from being charged by itself. */
export const chargeHolds = pgTable(
  "charge_holds",
  {
    complaintId: uuid().primaryKey(),
    partnerId: uuid().notNull(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    releasedAt: instant(),
  },
  (table) => [index().on(table.orderId)],
);

export const cardRefunds = pgTable(
  "card_refunds",
  {
    id: uuid().primaryKey().defaultRandom(),
    chargeId: uuid()
      .notNull()
      .references(() => cardCharges.id),
    /** The request's key, or Stripe's id for a refund that was made in its dashboard. */
    key: text().notNull(),
    amountFils: integer().notNull(),
    status: text().$type<RefundStatus>().notNull(),
    personId: uuid().references(() => people.id),
    /** The reason, until Stripe answers and it moves to the order's history. */
    note: text(),
    /** Each attempt has its own idempotency key. */
    attempt: integer().notNull().default(1),
    /** When Stripe first answered this attempt with a 500. */
    erredAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.chargeId, table.key),
    index("card_refunds_asked").on(table.chargeId).where(sql`status = 'asked'`),
  ],
);

export type Refund = typeof cardRefunds.$inferSelect;
