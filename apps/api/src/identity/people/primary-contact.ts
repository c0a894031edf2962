import { and, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { people } from "./tables.ts";

export async function makePrimaryContact(tx: Database, partnerId: string, id: string): Promise<void> {
  // Two statements, because the index that allows only one is checked row by row.
  await tx
    .update(people)
    .set({ primaryContact: false })
    .where(and(eq(people.partnerId, partnerId), people.primaryContact));
  await tx.update(people).set({ primaryContact: true }).where(eq(people.id, id));
}
