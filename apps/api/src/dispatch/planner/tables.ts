import type { ChangeSummary } from "@hamper/domain/planner/change-summary";
import type { Approach } from "@hamper/domain/planner/day";
import type { RouteSettings } from "@hamper/domain/planner/route-settings";
import type { DayShift, ShiftHours } from "@hamper/domain/planner/shift";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";
import { people } from "../../identity/people/tables.ts";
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
    /** As it was when the route was saved. It gives the driving order, and times are worked out afresh from that. */
    expectedAt: instant(),
    /** The drive to it, if a road server gave that. */
    approach: jsonb().$type<Approach>(),
    /** A delivery that was given to a van which had left without it. */
    leftBehind: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.kind] })],
);

export type PlannedStopRow = typeof plannedStops.$inferSelect;

export const dayShifts = pgTable(
  "day_shifts",
  {
    partnerId: uuid().notNull(),
    date: date().notNull(),
    technicianId: uuid()
      .notNull()
      .references(() => people.id),
    /** Null for a day off. */
    hours: jsonb().$type<ShiftHours>(),
  },
  (table) => [primaryKey({ columns: [table.partnerId, table.date, table.technicianId] })],
);

export type Reassignment = {
  orderId: string;
  leg: LegKind;
  from: string | null;
  to: string | null;
  eventId: number;
};

type EarlierPlan = {
  reassignments: Reassignment[];
  /** Every stop that the change saved, with the row that it had, if any. */
  stops: {
    orderId: string;
    kind: LegKind;
    row?: Omit<PlannedStopRow, "expectedAt"> & { expectedAt: string | null };
  }[];
  shift?: { technicianId: string; was: DayShift };
};

/** The history of a day's plan. `earlier` is what Undo puts back. */
export const planChanges = pgTable(
  "plan_changes",
  {
    /** Chosen by whoever made the change, so that one sent twice is made once. */
    id: uuid().primaryKey(),
    partnerId: uuid().notNull(),
    date: date().notNull(),
    /** Counts the day's changes. */
    number: integer().notNull(),
    at: instant().notNull(),
    personId: uuid()
      .notNull()
      .references(() => people.id),
    summary: jsonb().$type<ChangeSummary>().notNull(),
    earlier: jsonb().$type<EarlierPlan>().notNull(),
    undoneAt: instant(),
  },
  (table) => [index().on(table.partnerId, table.date)],
);

export type PlanChangeRow = typeof planChanges.$inferSelect;
