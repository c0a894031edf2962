import type { TicketStatus } from "@hamper/domain/support/ticket";
import { bigint, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";
import { people } from "../../identity/people/tables.ts";
import { givenNumber, instant } from "../../platform/database/columns.ts";

export const supportTickets = pgTable(
  "support_tickets",
  {
    id: uuid().primaryKey().defaultRandom(),
    number: givenNumber(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    raisedById: uuid()
      .notNull()
      .references(() => people.id),
    subject: text().notNull(),
    details: text().notNull(),
    status: text().$type<TicketStatus>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.partnerId, table.number)],
);

export const supportReplies = pgTable(
  "support_replies",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    ticketId: uuid()
      .notNull()
      .references(() => supportTickets.id),
    authorId: uuid()
      .notNull()
      .references(() => people.id),
    /** The status that the author gave the ticket, if they changed it. */
    status: text().$type<TicketStatus>(),
    text: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.ticketId)],
);
