import type { BadgeId } from "@hamper/domain/gamification/badges";
import type { Reason } from "@hamper/domain/gamification/ledger";
import type { Period } from "@hamper/domain/gamification/periods";
import type { RedemptionStatus, RewardId } from "@hamper/domain/gamification/rewards";
import type { DayCounts, Tally } from "@hamper/domain/gamification/tally";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** Orders that changed since they were last scored. Each change adds a row of its own, so none waits for another. */
export const unscoredOrders = pgTable(
  "unscored_orders",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    orderId: uuid().notNull(),
  },
  (table) => [index().on(table.partnerId, table.id)],
);

/** What an order last added to a person's tallies, so that it can be taken out when the order is scored again. */
export const earnings = pgTable(
  "credits",
  {
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    personId: uuid()
      .notNull()
      .references(() => people.id),
    dayCounts: jsonb("deeds").$type<DayCounts[]>().notNull(),
    /** These three are for the badges that count jobs in a row. */
    deliveredAt: instant(),
    stars: smallint(),
    complained: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.personId] }),
    index("credits_jobs").on(table.personId, table.deliveredAt).where(sql`delivered_at is not null`),
    index("credits_rated_jobs").on(table.personId, table.deliveredAt).where(sql`stars is not null`),
  ],
);

/** Running sums, so that no page adds up past orders. */
export const tallies = pgTable(
  "tallies",
  {
    personId: uuid()
      .notNull()
      .references(() => people.id),
    period: text().$type<Period | "ever">().notNull(),
    tally: jsonb().$type<Tally>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.personId, table.period] })],
);

/** Append-only. A line is for an order, or for the quest of a period. */
export const pointsLedger = pgTable(
  "points_ledger",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    personId: uuid()
      .notNull()
      .references(() => people.id),
    reason: text().$type<Reason>().notNull(),
    points: integer().notNull(),
    orderId: uuid().references(() => orders.id),
    period: text().$type<Period>(),
    at: instant().notNull(),
  },
  (table) => [
    index().on(table.personId, table.id),
    index().on(table.orderId),
    index().on(table.personId, table.period).where(sql`period is not null`),
  ],
);

/** The badges and levels that a person has reached. Each is kept for good, and so is announced once. */
export const achievements = pgTable(
  "achievements",
  {
    personId: uuid()
      .notNull()
      .references(() => people.id),
    name: text().$type<BadgeId | `level_${number}`>().notNull(),
    at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.personId, table.name] })],
);

export const offeredRewards = pgTable(
  "offered_rewards",
  {
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    reward: text().$type<RewardId>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.partnerId, table.reward] })],
);

export const redemptions = pgTable(
  "redemptions",
  {
    id: uuid().primaryKey().defaultRandom(),
    key: text().notNull(),
    partnerId: uuid().notNull(),
    personId: uuid()
      .notNull()
      .references(() => people.id),
    reward: text().$type<RewardId>().notNull(),
    cost: integer().notNull(),
    status: text().$type<RedemptionStatus>().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.partnerId), uniqueIndex().on(table.personId, table.reward, table.key)],
);
