import type { Device } from "@hamper/domain/attribution/device";
import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Locale } from "@hamper/messages/runtime";
import { date, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";

/** How many visits of a day reached each step, or met each obstacle. No booking reads or writes it. */
export const funnelCounts = pgTable(
  "funnel_counts",
  {
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    date: date().notNull(),
    source: text().notNull(),
    flow: text().$type<Flow>().notNull(),
    language: text().$type<Locale>().notNull(),
    device: text().$type<Device>().notNull(),
    step1: integer().notNull().default(0),
    step2: integer().notNull().default(0),
    step3: integer().notNull().default(0),
    step4: integer().notNull().default(0),
    step5: integer().notNull().default(0),
    step6: integer().notNull().default(0),
    no_slot: integer().notNull().default(0),
    area_not_served: integer().notNull().default(0),
    code_failed: integer().notNull().default(0),
    price_changed: integer().notNull().default(0),
    save_failed: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({
      name: "funnel_counts_pk",
      columns: [table.partnerId, table.date, table.source, table.flow, table.language, table.device],
    }),
  ],
);

/** How often a day's visitors asked for a listed area that was not served. What they typed is never sent. */
export const unservedAsks = pgTable(
  "unserved_asks",
  {
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    date: date().notNull(),
    areaId: text().notNull(),
    asked: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.partnerId, table.date, table.areaId] })],
);
