import { doublePrecision, index, integer, pgTable, smallint, uuid } from "drizzle-orm/pg-core";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** Where a technician's phone last said that it was. No trail is kept. */
export const vanPositions = pgTable(
  "van_positions",
  {
    technicianId: uuid()
      .primaryKey()
      .references(() => people.id),
    partnerId: uuid().notNull(),
    lat: doublePrecision().notNull(),
    lng: doublePrecision().notNull(),
    accuracyMetres: integer().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.partnerId)],
);

/** A delivery's bags, checked into a van. It holds only while the delivery has this attempt and technician. */
export const loadedBags = pgTable("loaded_bags", {
  orderId: uuid()
    .primaryKey()
    .references(() => orders.id),
  attempt: smallint().notNull(),
  technicianId: uuid().notNull(),
  bags: smallint().notNull(),
  at: instant().notNull(),
});
