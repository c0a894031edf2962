import { daysOf } from "@hamper/domain/overview/period";
import { addTallies, counts, type Tally } from "@hamper/domain/overview/tally";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { dubaiZone } from "@hamper/domain/time/dubai-time";
import type { Period } from "@hamper/domain/time/period";
import { eq, type SQL, sql } from "drizzle-orm";
import { isVan } from "../../orders/records/leg-rules.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { literals } from "../../platform/database/literals.ts";
import { definitions, delivered, endedStops, happenedIn, type Source } from "./definitions.ts";

export type DayTally = { date: IsoDate; tally: Tally };
type Part = { date: IsoDate; tally: Partial<Tally> };

const sources = [...new Set(Object.values(definitions).map(({ source }) => source))];

const revenueFils = sql`coalesce(
  sum((select ${orders.revenueFils} from ${orders} where ${eq(orders.id, legs.orderId)})) filter (where ${delivered}),
  0)`.mapWith(Number);

const collected = sql`count(*) filter (where ${delivered} and not ${isVan})`.mapWith(Number);

/** Counts every day of a period from the orders themselves. */
export async function countDays(db: Database, partnerId: string, period: Period): Promise<DayTally[]> {
  const parts: Part[] = [];
  for (const source of sources) parts.push(...(await countSource(db, source, partnerId, period)));
  return daysOf(period).map((date) => ({
    date,
    tally: addTallies(parts.filter((part) => part.date === date).map(({ tally }) => tally)),
  }));
}

function countSource(db: Database, source: Source, partnerId: string, period: Period): Promise<Part[]> {
  const date = sql<IsoDate>`to_char(${source.at} at time zone ${literals(dubaiZone)}, 'YYYY-MM-DD')`;
  const columns = counts
    .filter((name) => definitions[name].source === source)
    .map((name) => [
      name,
      sql`count(*) filter (where ${definitions[name].where ?? sql`true`})`.mapWith(Number),
    ]);
  const tally: Record<string, SQL<number>> = Object.fromEntries(columns);
  if (source === endedStops) Object.assign(tally, { revenueFils, collected });
  return db
    .select({ date, tally })
    .from(source.table)
    .where(happenedIn(source, partnerId, period))
    .groupBy(date);
}
