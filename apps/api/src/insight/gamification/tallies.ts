import type { Period } from "@hamper/domain/gamification/periods";
import type { Tallies, Tally } from "@hamper/domain/gamification/tally";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { tallies } from "./tables.ts";

/** A person's tallies for these periods, and for all time. */
export async function readTallies(db: Database, personId: string, periods: Period[] = []): Promise<Tallies> {
  const rows = await db
    .select()
    .from(tallies)
    .where(and(eq(tallies.personId, personId), inArray(tallies.period, ["ever", ...periods])));
  return Object.fromEntries(rows.map(({ period, tally }) => [period, tally]));
}

export async function saveTallies(tx: Database, personId: string, changed: Tallies): Promise<void> {
  const entries = Object.entries(changed) as [Period | "ever", Tally][];
  await tx
    .insert(tallies)
    .values(entries.map(([period, tally]) => ({ personId, period, tally })))
    .onConflictDoUpdate({ target: [tallies.personId, tallies.period], set: { tally: sql`excluded.tally` } });
}
