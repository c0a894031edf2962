import { and, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { people } from "./tables.ts";

export async function hasOwner(db: Database, partnerId: string): Promise<boolean> {
  return (await db.$count(people, and(eq(people.partnerId, partnerId), eq(people.role, "owner")))) > 0;
}
