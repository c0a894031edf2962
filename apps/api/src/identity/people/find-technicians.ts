import { fullName } from "@hamper/domain/customers/full-name";
import type { Technician } from "@hamper/domain/people/technician";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { runningCounts } from "../../platform/counts/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { type Person, people } from "./tables.ts";

export function techniciansOf(partnerId: string): SQL | undefined {
  return and(eq(people.partnerId, partnerId), eq(people.role, "technician"));
}

/** By name, the inactive ones too. */
export async function listTechnicians(db: Database, partnerId: string, where?: SQL): Promise<Technician[]> {
  const theirRatings = and(
    eq(runningCounts.partnerId, partnerId),
    eq(runningCounts.subject, sql`${people.id}::text`),
  );
  const rows = await db
    .select({
      person: people,
      stars: sql`sum(${runningCounts.value}::int * ${runningCounts.change})`.mapWith(Number),
      reviews: sql`coalesce(sum(${runningCounts.change}), 0)`.mapWith(Number),
    })
    .from(people)
    .leftJoin(runningCounts, theirRatings)
    .where(and(techniciansOf(partnerId), where))
    .groupBy(people.id)
    .orderBy(sql`lower(${people.firstName})`, people.lastName, people.id);
  return rows.map(({ person, stars, reviews }) => ({
    id: person.id,
    name: fullName(person),
    phone: person.phone ?? "",
    active: person.active,
    rating: reviews === 0 ? null : stars / reviews,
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
