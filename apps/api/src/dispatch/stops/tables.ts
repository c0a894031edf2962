import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { ClaimStatus } from "@hamper/domain/stops/claim";
import type { ClaimCause } from "@hamper/domain/stops/claim-cause";
import type { ClaimedTap } from "@hamper/domain/stops/claimed-taps";
import type { TapAction, TapResult } from "@hamper/domain/stops/tap";
import { sql } from "drizzle-orm";
import { bigint, index, integer, jsonb, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { people } from "../../identity/people/tables.ts";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import { bytes, instant } from "../../platform/database/columns.ts";

/** Every tap that reached us, whatever became of it. Its note goes to the history's notes or its claim, never here. */
export const taps = pgTable(
  "taps",
  {
    id: uuid().primaryKey(),
    partnerId: uuid().notNull(),
    technicianId: uuid()
      .notNull()
      .references(() => people.id),
    /** Null for a tap that was handed in for an order that the laundry does not have. */
    orderId: uuid().references(() => orders.id),
    leg: text().$type<LegKind>().notNull(),
    attempt: smallint().notNull(),
    kind: text().$type<TapAction["kind"]>().notNull(),
    at: instant().notNull(),
    receivedAt: instant().notNull(),
    result: text().$type<TapResult>().notNull(),
    reason: text(),
    /** For a tap that can be undone: its event, and the version that it made. */
    eventId: bigint({ mode: "number" }).references(() => orderEvents.id),
    version: integer(),
    undoneAt: instant(),
  },
  (table) => [index().on(table.orderId), index().on(table.technicianId, table.at)],
);

export type TapRow = typeof taps.$inferSelect;

/** A technician's run of taps on one stop that could not be applied. Its notes are personal. */
export const claims = pgTable(
  "claims",
  {
    /** That of its first tap. */
    id: uuid().primaryKey(),
    partnerId: uuid().notNull(),
    technicianId: uuid()
      .notNull()
      .references(() => people.id),
    orderId: uuid().references(() => orders.id),
    reference: text().notNull(),
    leg: text().$type<LegKind>().notNull(),
    attempt: smallint().notNull(),
    cause: text().$type<ClaimCause>().notNull(),
    taps: jsonb().$type<ClaimedTap[]>().notNull(),
    /** When its last tap was made. */
    at: instant().notNull(),
    status: text().$type<ClaimStatus>().notNull(),
    decidedAt: instant(),
    deciderId: uuid().references(() => people.id),
    /** Why it was set aside. */
    note: text().notNull().default(""),
    /** The move that accepted it. */
    eventId: bigint({ mode: "number" }).references(() => orderEvents.id),
  },
  (table) => [
    index().on(table.orderId),
    index().on(table.partnerId, table.at),
    index().on(table.technicianId, table.decidedAt),
    index("claims_open").on(table.partnerId).where(sql`status = 'open'`),
  ],
);

export type ClaimRow = typeof claims.$inferSelect;

/** Photos show people's doors, so they are kept apart from taps and history, where they can be erased. */
export const proofPhotos = pgTable(
  "proof_photos",
  {
    tapId: uuid()
      .primaryKey()
      .references(() => taps.id),
    jpeg: bytes().notNull(),
    receivedAt: instant().notNull(),
  },
  (table) => [index().on(table.receivedAt)],
);
