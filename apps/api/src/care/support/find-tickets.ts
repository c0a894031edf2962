import type { Page } from "@hamper/domain/answer";
import { fullName } from "@hamper/domain/customers/full-name";
import { Refusal } from "@hamper/domain/refusal";
import {
  supportTicketId,
  type Ticket,
  type TicketCounts,
  type TicketFile,
  type TicketQuery,
  type TicketSortKey,
  ticketStatuses,
} from "@hamper/domain/support/ticket";
import { m } from "@hamper/messages";
import { and, count, eq, type SQL, sql } from "drizzle-orm";
import { byName } from "../../identity/people/by-name.ts";
import { people } from "../../identity/people/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { keysetOf } from "../../platform/database/keyset.ts";
import { pageOf } from "../../platform/database/paging.ts";
import { byInstant, byRank, byText, type Sorts } from "../../platform/database/sort-values.ts";
import { supportReplies, supportTickets } from "./tables.ts";

const names = { firstName: people.firstName, lastName: people.lastName };

const sorts: Sorts<TicketSortKey> = {
  ticket: [],
  created: [byInstant(supportTickets.createdAt)],
  subject: [byText(supportTickets.subject)],
  raiser: [byName(supportTickets.raisedById)],
  status: [byRank(supportTickets.status, ticketStatuses)],
};

export async function listTickets(
  db: Database,
  partnerId: string,
  query: TicketQuery,
): Promise<Page<Ticket>> {
  const rows = await findTickets(db, partnerId, undefined, { ...query, limit: query.limit + 1 });
  return pageOf(rows, query, ({ ticket }) => ticket);
}

export function countTickets(db: Database, partnerId: string): Promise<TicketCounts> {
  return db
    .select({ total: count(), open: count(sql`nullif(${supportTickets.status}, 'resolved')`) })
    .from(supportTickets)
    .where(eq(supportTickets.partnerId, partnerId))
    .then(onlyRow);
}

export async function ticketFile(db: Database, partnerId: string, id: string): Promise<TicketFile> {
  const [found] = await findTickets(db, partnerId, eq(supportTickets.id, id), { limit: 1 });
  if (!found) throw ticketNotFound();
  const replies = await db
    .select({ reply: supportReplies, author: names })
    .from(supportReplies)
    .innerJoin(people, eq(people.id, supportReplies.authorId))
    .where(eq(supportReplies.ticketId, id))
    .orderBy(supportReplies.id);
  return {
    ...found.ticket,
    replies: replies.map(({ reply, author }) => ({
      id: reply.id,
      author: fullName(author),
      status: reply.status,
      text: reply.text,
      createdAt: reply.createdAt.toISOString(),
    })),
  };
}

export function ticketNotFound(): Refusal {
  return new Refusal("not_found", m.support_not_found());
}

async function findTickets(
  db: Database,
  partnerId: string,
  where: SQL | undefined,
  { limit, ...paging }: TicketQuery,
): Promise<{ cursor: string; ticket: Ticket }[]> {
  const { orderBy, isPastCursor, place, cursorAt } = keysetOf(sorts, supportTickets.number, paging);
  const rows = await db
    .select({ row: supportTickets, place, raiser: names })
    .from(supportTickets)
    .innerJoin(people, eq(people.id, supportTickets.raisedById))
    .where(and(eq(supportTickets.partnerId, partnerId), where, isPastCursor))
    .orderBy(...orderBy)
    .limit(limit);
  return rows.map(({ row, place, raiser }) => ({
    cursor: cursorAt(place),
    ticket: {
      id: row.id,
      ticketId: supportTicketId(row.number),
      subject: row.subject,
      details: row.details,
      status: row.status,
      raisedBy: fullName(raiser),
      createdAt: row.createdAt.toISOString(),
    },
  }));
}
