import { judgeBadges, scoredPeriods, type TrackRecord } from "@hamper/domain/gamification/badges";
import { levelProgress } from "@hamper/domain/gamification/levels";
import { tallyIn } from "@hamper/domain/gamification/tally";
import { and, type Column, desc, eq, isNotNull } from "drizzle-orm";
import { notify } from "../../care/notifications/notify.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { achievements, earnings } from "./tables.ts";
import { readTallies } from "./tallies.ts";

type Achievement = typeof achievements.$inferSelect;

/** More than one batch of orders, with a whole streak before it. */
const jobsSearchedForStreaks = 250;

/** Records the badges and the level that a person has newly reached, and tells them. */
export async function markAchievements(
  installation: Installation,
  tx: Database,
  partnerId: string,
  personId: string,
): Promise<void> {
  const at = installation.now();
  const { held, ...record } = await readTrackRecord(tx, personId, at);
  const isNew = (name: Achievement["name"]): boolean => !held.some((each) => each.name === name);

  for (const { id, earned } of judgeBadges(record, at)) {
    if (!earned || !isNew(id)) continue;
    await tx.insert(achievements).values({ personId, name: id, at });
    await notify(installation, tx, { partnerId, personId, kind: "badge", details: { badge: id } });
  }
  const { level } = levelProgress(tallyIn(record.tallies, "ever").points).current;
  if (level > 1 && isNew(`level_${level}`)) {
    await tx.insert(achievements).values({ personId, name: `level_${level}`, at });
    await notify(installation, tx, { partnerId, personId, kind: "level", details: { level } });
  }
}

/** What the badges are judged on, and what the person already holds, oldest first. */
export async function readTrackRecord(
  db: Database,
  personId: string,
  now: Date,
): Promise<TrackRecord & { held: Achievement[] }> {
  const held = await db
    .select()
    .from(achievements)
    .where(eq(achievements.personId, personId))
    .orderBy(achievements.at, achievements.name);
  const holds = (name: Achievement["name"]): boolean => held.some((each) => each.name === name);
  const latestWith = (column: Column): Promise<{ stars: number | null; complained: boolean }[]> =>
    db
      .select({ stars: earnings.stars, complained: earnings.complained })
      .from(earnings)
      .where(and(eq(earnings.personId, personId), isNotNull(column)))
      .orderBy(desc(earnings.deliveredAt))
      .limit(jobsSearchedForStreaks);

  return {
    held,
    tallies: await readTallies(db, personId, scoredPeriods(now)),
    recentJobs: holds("spotless_record") ? [] : await latestWith(earnings.deliveredAt),
    recentStars: holds("shine_master")
      ? []
      : (await latestWith(earnings.stars)).flatMap(({ stars }) => stars ?? []),
  };
}
