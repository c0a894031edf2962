import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { TapAction, TapResult } from "@hamper/domain/stops/tap";
import { bigint, index, integer, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { people } from "../../identity/people/tables.ts";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import { bytes, instant } from "../../platform/database/columns.ts";

/** Every tap that reached us, whatever became of it. Its note goes to the history's notes, never here. */
export const taps = pgTable(
  "taps",
  {
    id: uuid().primaryKey(),
    partnerId: uuid().notNull(),
    technicianId: uuid()
      .notNull()
      .references(() => people.id),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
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
