import type { Plan } from "@hamper/domain/series/plan";
import type { SeriesView } from "@hamper/domain/series/series";
import { sql } from "drizzle-orm";
import { bigint, date, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { orders } from "../records/tables.ts";

/** A recurring order. It holds nothing personal: each occurrence copies that from the one before. */
export const series = pgTable(
  "series",
  {
    /** The id of the order that began it. */
    id: uuid()
      .primaryKey()
      .references(() => orders.id),
    partnerId: uuid().notNull(),
    status: text().$type<SeriesView["status"]>().notNull(),
    /** The move of its first order that stopped it, if one did. Taking that back starts it again. */
    stoppedByEventId: bigint({ mode: "number" }),
    plan: jsonb().$type<Plan>().notNull(),
    /** The first pickup day that has no order yet. It only moves on, so no day is booked twice. */
    nextDate: date().notNull(),
    skippedDates: jsonb().$type<string[]>().notNull(),
  },
  (table) => [index("series_due").on(table.nextDate).where(sql`status = 'running'`)],
);

export type SeriesRow = typeof series.$inferSelect;

/** The orders of each series, its first included. */
export const seriesOrders = pgTable(
  "series_orders",
  {
    orderId: uuid()
      .primaryKey()
      .references(() => orders.id),
    seriesId: uuid()
      .notNull()
      .references(() => series.id),
  },
  (table) => [index().on(table.seriesId)],
);
