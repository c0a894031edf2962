import type { Device } from "@hamper/domain/attribution/device";
import { directSource, otherSources, trafficSourceOf } from "@hamper/domain/attribution/traffic-source";
import { maxSourcesADay } from "@hamper/domain/funnel/limits";
import { type Counted, countedIn, movedIn, type Progress } from "@hamper/domain/funnel/progress";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, sql } from "drizzle-orm";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { funnelCounts } from "./tables.ts";

type Row = typeof funnelCounts.$inferInsert;

const { partnerId, date, source, flow, language, device } = funnelCounts;

const selectSources = prepared((db) =>
  db
    .selectDistinct({ source })
    .from(funnelCounts)
    .where(and(eq(partnerId, sql.placeholder("partnerId")), eq(date, sql.placeholder("date")))),
);

/** Adds a visit's news to today's totals. Anyone can invent sources, so a day keeps only so many apart. */
export async function countProgress(
  { db, now }: Installation,
  visitor: { partnerId: string; device: Device },
  progress: Progress,
): Promise<void> {
  const row = {
    ...visitor,
    date: dubaiDate(now()),
    source: trafficSourceOf(progress.attribution),
    flow: progress.flow,
    language: progress.language,
  };
  const known = await keptAs(db, row);
  const moved = known ? await takeFromOldLanguage(db, { ...row, source: known }, progress) : [];
  const counted = [...moved, ...countedIn(progress)];
  if (counted.length === 0) return;
  if (known) return addOne(db, { ...row, source: known }, counted);

  await db.transaction(async (tx) => {
    await lockUntilCommit(tx, `funnel sources of ${row.partnerId}`);
    await addOne(tx, { ...row, source: (await keptAs(tx, row)) ?? row.source }, counted);
  });
}

/** The name to count this source under, or undefined if it would take one of the day's free places. */
async function keptAs(db: Database, row: Row): Promise<string | undefined> {
  if (row.source === directSource) return directSource;
  const sources = await selectSources(db, { partnerId: row.partnerId, date: row.date });
  if (sources.some((kept) => kept.source === row.source)) return row.source;
  return sources.length < maxSourcesADay ? undefined : otherSources;
}

/** Gives what it took, which is nothing unless today's totals hold all of it. So a switch never changes their sum. */
async function takeFromOldLanguage(db: Database, row: Row, progress: Progress): Promise<Counted[]> {
  const moved = movedIn(progress);
  if (!progress.switched || moved.length === 0) return [];
  const taken = await db
    .update(funnelCounts)
    .set(Object.fromEntries(moved.map((name) => [name, sql`${funnelCounts[name]} - 1`])))
    .where(
      and(
        eq(partnerId, row.partnerId),
        eq(date, row.date),
        eq(source, row.source),
        eq(flow, row.flow),
        eq(language, progress.switched.from),
        eq(device, row.device),
        ...moved.map((name) => gt(funnelCounts[name], 0)),
      ),
    )
    .returning({ source });
  return taken.length > 0 ? moved : [];
}

async function addOne(db: Database, row: Row, counted: Counted[]): Promise<void> {
  await db
    .insert(funnelCounts)
    .values({ ...row, ...Object.fromEntries(counted.map((name) => [name, 1])) })
    .onConflictDoUpdate({
      target: [partnerId, date, source, flow, language, device],
      set: Object.fromEntries(counted.map((name) => [name, sql`${funnelCounts[name]} + 1`])),
    });
}
