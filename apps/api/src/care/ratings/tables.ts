import type { Stars } from "@hamper/domain/ratings/stars";
import { bigint, index, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { instant } from "../../platform/database/columns.ts";

/** One for each delivered order, at most. */
export const ratings = pgTable(
  "ratings",
  {
    orderId: uuid()
      .primaryKey()
      .references(() => orders.id),
    /** The order in which ratings arrived. */
    number: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    partnerId: uuid().notNull(),
    stars: smallint().$type<Stars>().notNull(),
    /** The customer's words, which can be erased. */
    comment: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.partnerId, table.number),
    index().on(table.partnerId, table.stars, table.number),
    index().on(table.partnerId, table.createdAt),
  ],
);

/** A rating counts once for each technician who drove the order's pickup or its delivery. */
export const ratedTechnicians = pgTable(
  "rated_technicians",
  {
    orderId: uuid()
      .notNull()
      .references(() => ratings.orderId),
    technicianId: uuid()
      .notNull()
      .references(() => people.id),
    /** Copied from the rating, which never changes, so that an average reads one index. */
    stars: smallint().$type<Stars>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.technicianId] }),
    index().on(table.technicianId, table.stars),
  ],
);
