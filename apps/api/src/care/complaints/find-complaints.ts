import {
  type Complaint,
  type ComplaintFacts,
  type ComplaintFile,
  type ComplaintQuery,
  type CustomerComplaint,
  complaintTicketId,
} from "@hamper/domain/complaints/complaint";
import { fullName } from "@hamper/domain/customers/full-name";
import { and, desc, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { people } from "../../identity/people/tables.ts";
import { briefColumns, orderBrief } from "../../orders/records/order-brief.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { keysetOf } from "../../platform/database/keyset.ts";
import { complaintSorts } from "./complaint-sorts.ts";
import { complaintNotFound } from "./lock-complaint.ts";
import { type ComplaintRow, complaintNotes, complaints } from "./tables.ts";

const raisers = alias(people, "raiser");
const owners = alias(people, "owner");

/** A partner's complaints, newest first unless sorted. `where` may use the columns of `orders`. */
export async function findComplaints(
  db: Database,
  partnerId: string,
  where: SQL | undefined,
  { limit, ...paging }: Pick<ComplaintQuery, "limit" | "sort" | "cursor">,
): Promise<{ cursor: string; complaint: Complaint }[]> {
  const { orderBy, isPastCursor, place, cursorAt } = keysetOf(complaintSorts(), complaints.number, paging);
  const rows = await db
    .select({
      row: complaints,
      place,
      order: briefColumns,
      raiser: { id: raisers.id, firstName: raisers.firstName, lastName: raisers.lastName },
      owner: { id: owners.id, firstName: owners.firstName, lastName: owners.lastName },
    })
    .from(complaints)
    .innerJoin(orders, eq(orders.id, complaints.orderId))
    .leftJoin(raisers, eq(raisers.id, complaints.raisedById))
    .leftJoin(owners, eq(owners.id, complaints.ownerId))
    .where(and(eq(complaints.partnerId, partnerId), where, isPastCursor))
    .orderBy(...orderBy)
    .limit(limit);
  return rows.map(({ row, place, order, raiser, owner }) => ({
    cursor: cursorAt(place),
    complaint: {
      id: row.id,
      ...complaintFacts(row),
      order: orderBrief(order),
      raisedBy: raiser && { id: raiser.id, name: fullName(raiser) },
      owner: owner && { id: owner.id, name: fullName(owner) },
    },
  }));
}

export async function complaintFile(db: Database, partnerId: string, id: string): Promise<ComplaintFile> {
  const [found] = await findComplaints(db, partnerId, eq(complaints.id, id), { limit: 1 });
  if (!found) throw complaintNotFound();
  const notes = await db
    .select({ note: complaintNotes, author: { firstName: people.firstName, lastName: people.lastName } })
    .from(complaintNotes)
    .innerJoin(people, eq(people.id, complaintNotes.authorId))
    .where(eq(complaintNotes.complaintId, id))
    .orderBy(complaintNotes.id);
  return {
    ...found.complaint,
    notes: notes.map(({ note, author }) => ({
      id: note.id,
      author: fullName(author),
      status: note.status,
      text: note.text,
      answer: note.answer,
      createdAt: note.createdAt.toISOString(),
    })),
  };
}

/** Those that the customer raised themselves. One that staff raised is in the office's words, so it stays there. */
export async function customerComplaints(db: Database, orderId: string): Promise<CustomerComplaint[]> {
  const decision = db
    .select({ answer: complaintNotes.answer })
    .from(complaintNotes)
    .where(and(eq(complaintNotes.complaintId, complaints.id), isNotNull(complaintNotes.status)))
    .orderBy(desc(complaintNotes.id))
    .limit(1)
    .as("decision");
  const rows = await db
    .select({ row: complaints, answer: decision.answer })
    .from(complaints)
    .leftJoinLateral(decision, sql`true`)
    .where(and(eq(complaints.orderId, orderId), isNull(complaints.raisedById)))
    .orderBy(desc(complaints.number));
  return rows.map(({ row, answer }) => ({ ...complaintFacts(row), answer: answer ?? "" }));
}

export function complaintFacts(row: ComplaintRow): ComplaintFacts {
  return {
    ticketId: complaintTicketId(row.number),
    reason: row.reason,
    details: row.details,
    status: row.status,
    createdAt: row.createdAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  };
}
