import type { ComplaintReason } from "@hamper/domain/complaints/reasons";
import type { ComplaintStatus } from "@hamper/domain/complaints/statuses";
import { ne } from "drizzle-orm";
import { bigint, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { givenNumber, instant } from "../../platform/database/columns.ts";

export const complaints = pgTable(
  "complaints",
  {
    id: uuid().primaryKey().defaultRandom(),
    number: givenNumber(),
    partnerId: uuid().notNull(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    reason: text().$type<ComplaintReason>().notNull(),
    /** What happened, in words that can be erased. */
    details: text().notNull(),
    status: text().$type<ComplaintStatus>().notNull(),
    /** Null when the customer raised it. */
    raisedById: uuid().references(() => people.id),
    /** Who in the office is seeing to it. */
    ownerId: uuid().references(() => people.id),
    createdAt: instant().notNull(),
    closedAt: instant(),
  },
  (table) => [
    index().on(table.partnerId, table.number),
    index().on(table.partnerId, table.status, table.number),
    index().on(table.orderId),
  ],
);

export type ComplaintRow = typeof complaints.$inferSelect;

/** What the office wrote and decided. The customer sees only `answer`. */
export const complaintNotes = pgTable(
  "complaint_notes",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    complaintId: uuid()
      .notNull()
      .references(() => complaints.id),
    authorId: uuid()
      .notNull()
      .references(() => people.id),
    /** The status that the author gave the complaint, if they changed it. */
    status: text().$type<ComplaintStatus>(),
    /** Words that can be erased. */
    text: text().notNull(),
    answer: text().notNull().default(""),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.complaintId)],
);

/** A complaint counts in the figures and the scores until it is dismissed. */
export const isCountedComplaint = ne(complaints.status, "dismissed");
