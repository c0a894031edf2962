import { fullName } from "@hamper/domain/customers/contact";
import type { Technician } from "@hamper/domain/people/technician";
import { and, eq, sql } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import { people } from "./tables.ts";

/** A partner's technicians by name, the inactive ones too. */
export async function listTechnicians(db: Database, partnerId: string): Promise<Technician[]> {
  const rows = await db
    .select()
    .from(people)
    .where(and(eq(people.partnerId, partnerId), eq(people.role, "technician")))
    .orderBy(sql`lower(${people.firstName})`, people.lastName, people.id);
  return rows.map((row) => ({
    id: row.id,
    name: fullName(row),
    phone: row.phone ?? "",
    active: row.active,
    rating: null,
    reviews: 0,
  }));
}
