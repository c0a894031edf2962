import type { Tally } from "@hamper/domain/overview/tally";
import { date, index, jsonb, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";

/** Only a cache: a day with no row is counted from the orders when it is next asked for. */
export const dayTallies = pgTable(
  "day_tallies",
  { partnerId: uuid().notNull(), date: date().notNull(), tally: jsonb().$type<Tally>().notNull() },
  (table) => [primaryKey({ columns: [table.partnerId, table.date] })],
);

/** Days whose tally is out of date. A day may be listed many times, so that no writer waits for another. */
export const staleDays = pgTable(
  "stale_days",
  { partnerId: uuid().notNull(), date: date().notNull() },
  (table) => [index().on(table.partnerId)],
);
