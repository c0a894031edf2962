import type { RouteSettings } from "@hamper/domain/planner/route-settings";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { boolean, jsonb, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

export const routeSettings = pgTable("route_settings", {
  partnerId: uuid()
    .primaryKey()
    .references(() => partners.id),
  chosen: jsonb().$type<RouteSettings>().notNull(),
});

/** What the planner or Auto-assign decided for a leg. It holds only while the leg has this attempt and technician. */
export const plannedStops = pgTable(
  "planned_stops",
  {
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    kind: text().$type<LegKind>().notNull(),
    attempt: smallint().notNull(),
    technicianId: uuid().notNull(),
    pinned: boolean().notNull(),
    /** Also gives the driving order. */
    expectedAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.kind] })],
);
