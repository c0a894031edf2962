import type { Overview, PeriodFigures } from "@hamper/domain/overview/overview";
import {
  daysOf,
  type PeriodQuery,
  periodBefore,
  periodsCovering,
  readPeriod,
} from "@hamper/domain/overview/period";
import { addTallies, type Tally } from "@hamper/domain/overview/tally";
import { dubaiDate, type IsoDate } from "@hamper/domain/time/dubai-time";
import type { Period } from "@hamper/domain/time/period";
import { and, between, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countDays } from "./count-days.ts";
import { dropStaleTallies } from "./stale-days.ts";
import { dayTallies, staleDays } from "./tables.ts";

type Tallies = Map<IsoDate, Tally>;

/** There, every request waits for the transaction in hand, and a year that was never counted takes seconds. */
const embeddedDaysAtOnce = 2;

/** Reads a row a day, however many orders there are. Only days that have changed are counted again. */
export async function readOverview(
  { db, now, config }: Installation,
  partnerId: string,
  query: PeriodQuery,
): Promise<Overview> {
  const today = dubaiDate(now());
  const current = readPeriod(query, today);
  const previous = periodBefore(current);
  const endsInFuture = current.to > today;
  const both = { from: previous.from, to: endsInFuture ? today : current.to };
  const tallies =
    (await upToDateTallies(db, partnerId, both)) ??
    (await recountInParts(db, partnerId, both, config.databaseUrl ? Infinity : embeddedDaysAtOnce));
  return { current: figuresOf(current, tallies), previous: figuresOf(previous, tallies) };
}

async function upToDateTallies(
  db: Database,
  partnerId: string,
  period: Period,
): Promise<Tallies | undefined> {
  const [stale] = await db.select().from(staleDays).where(eq(staleDays.partnerId, partnerId)).limit(1);
  if (stale) return undefined;
  const tallies = await savedTallies(db, partnerId, period);
  return tallies.size === daysOf(period).length ? tallies : undefined;
}

async function recountInParts(
  db: Database,
  partnerId: string,
  period: Period,
  daysAtOnce: number,
): Promise<Tallies> {
  const tallies = await db.transaction(async (tx) => {
    await dropStaleTallies(tx, partnerId);
    return savedTallies(tx, partnerId, period);
  });
  const missing = daysOf(period).filter((date) => !tallies.has(date));
  while (missing.length > 0) {
    for (const part of periodsCovering(missing.splice(0, daysAtOnce))) {
      const counted = await db.transaction((tx) => recount(tx, partnerId, part));
      for (const [date, tally] of counted) tallies.set(date, tally);
    }
  }
  return tallies;
}

/** A change that commits meanwhile may be missed, but its stale day commits with it, for the next reader. */
async function recount(tx: Database, partnerId: string, period: Period): Promise<Tallies> {
  await dropStaleTallies(tx, partnerId);
  const tallies = await savedTallies(tx, partnerId, period);
  for (const gap of periodsCovering(daysOf(period).filter((date) => !tallies.has(date)))) {
    const days = await countDays(tx, partnerId, gap);
    await tx.insert(dayTallies).values(days.map((day) => ({ ...day, partnerId })));
    for (const { date, tally } of days) tallies.set(date, tally);
  }
  return tallies;
}

async function savedTallies(db: Database, partnerId: string, { from, to }: Period): Promise<Tallies> {
  const rows = await db
    .select({ date: dayTallies.date, tally: dayTallies.tally })
    .from(dayTallies)
    .where(and(eq(dayTallies.partnerId, partnerId), between(dayTallies.date, from, to)));
  return new Map(rows.map(({ date, tally }) => [date, tally]));
}

function figuresOf(period: Period, tallies: Tallies): PeriodFigures {
  const days = daysOf(period).map((date) => ({ date, ...tallies.get(date) }));
  return {
    ...period,
    totals: addTallies(days),
    days: days.map(({ date, received = 0, revenueFils = 0 }) => ({ date, received, revenueFils })),
  };
}
