import { fullName } from "@hamper/domain/customers/contact";
import type { Technician } from "@hamper/domain/people/technician";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, avg, count, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import { ratedTechnicians } from "../ratings/tables.ts";
import { type Person, people } from "./tables.ts";

export function techniciansOf(partnerId: string): SQL | undefined {
  return and(eq(people.partnerId, partnerId), eq(people.role, "technician"));
}

/** By name, the inactive ones too. */
export async function listTechnicians(db: Database, partnerId: string, where?: SQL): Promise<Technician[]> {
  const rows = await db
    .select({
      person: people,
      rating: avg(ratedTechnicians.stars),
      reviews: count(ratedTechnicians.stars),
    })
    .from(people)
    .leftJoin(ratedTechnicians, eq(ratedTechnicians.technicianId, people.id))
    .where(and(techniciansOf(partnerId), where))
    .groupBy(people.id)
    .orderBy(sql`lower(${people.firstName})`, people.lastName, people.id);
  return rows.map(({ person, rating, reviews }) => ({
    id: person.id,
    name: fullName(person),
    phone: person.phone ?? "",
    active: person.active,
    rating: rating === null ? null : Number(rating),
    reviews,
  }));
}

export async function findTechnician(db: Database, partnerId: string, id: string): Promise<Person> {
  const [technician] = await db
    .select()
    .from(people)
    .where(and(techniciansOf(partnerId), eq(people.id, id)));
  if (!technician) throw new Refusal("not_found", m.technician_not_found());
  return technician;
}
