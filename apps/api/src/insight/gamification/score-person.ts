import { type Award, linesOwed } from "@hamper/domain/gamification/ledger";
import { questAwards } from "@hamper/domain/gamification/quests";
import { type DayCounts, periodsOf, tallyIn, withDayCounts } from "@hamper/domain/gamification/tally";
import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { pointsLedger } from "./tables.ts";
import { readTallies, saveTallies } from "./tallies.ts";

type Difference = { removed: DayCounts[]; added: DayCounts[]; lines: (Award & { orderId: string })[] };

/** Books a difference in what a person's orders are worth, and pays or takes back the quests that it decides. */
export async function scorePerson(
  tx: Database,
  personId: string,
  now: Date,
  { removed, added, lines: orderLines }: Difference,
): Promise<void> {
  const periods = [...new Set([...removed, ...added].flatMap(periodsOf))];
  const tallies = withDayCounts(withDayCounts(await readTallies(tx, personId, periods), removed, -1), added);

  const paid = await tx
    .select()
    .from(pointsLedger)
    .where(and(eq(pointsLedger.personId, personId), inArray(pointsLedger.period, periods)));
  const questLines = periods.flatMap((period) =>
    linesOwed(
      questAwards(period, tallies, now),
      paid.filter((line) => line.period === period),
      now,
    ).map((line) => ({ ...line, period })),
  );

  const lines = [...orderLines, ...questLines].sort((a, b) => a.at.getTime() - b.at.getTime());
  if (lines.length > 0) await tx.insert(pointsLedger).values(lines.map((line) => ({ ...line, personId })));
  const ever = tallyIn(tallies, "ever");
  const points = lines.reduce((sum, line) => sum + line.points, ever.points);
  await saveTallies(tx, personId, { ...tallies, ever: { ...ever, points } });
}
