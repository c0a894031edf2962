import { randomUUID } from "node:crypto";
import { dayMs, hourMs } from "@hamper/domain/time/dubai-time";
import { lt, sql } from "drizzle-orm";
import { notifications } from "../care/notifications/tables.ts";
import { changeRouteSettings } from "../dispatch/planner/route-settings.ts";
import { plannedStops } from "../dispatch/planner/tables.ts";
import { eraseOldPhotos } from "../dispatch/stops/proofs.ts";
import { recordFailedJob } from "../edge/status/failed-jobs.ts";
import { unscoredOrders } from "../insight/gamification/tables.ts";
import { updateScores } from "../insight/gamification/update-scores.ts";
import type { Database } from "../platform/database/database.ts";
import type { Installation } from "../platform/installation/installation.ts";
import { addLatestNews, handleComplaints } from "./add-latest-news.ts";
import { hireCast } from "./hire-cast.ts";
import { historyDays, inventHistory } from "./invent-history.ts";
import { playStory } from "./play-story.ts";
import { Records, writeRecords } from "./records.ts";
import { sampleShop } from "./sample-laundry.ts";

/** The installation as it was at another moment. */
export type At = (moment: Date | number) => Installation;

/** Fills an empty installation with the sample laundry's last three months. `progress` runs from 0 to 1. */
export async function fillDemo(
  installation: Installation,
  progress = (_share: number): void => {},
): Promise<void> {
  const { db } = installation;
  const now = installation.now();
  const at: At = (moment) => ({ ...installation, now: () => new Date(moment) });
  const cast = await hireCast(at(+now - (historyDays + 1) * dayMs));
  const partnerId = cast.partner.id;

  const records = new Records();
  for (const story of inventHistory(cast, now)) playStory(story, partnerId, cast.settings, records);
  await writeRecords(db, records, (share) => progress(0.6 * share));
  await db.execute(sql`analyze`);
  await handleComplaints(at, cast, records, now);

  // A week at a time, so that badges carry the dates on which they were earned.
  await db.delete(unscoredOrders);
  for (let weeksAgo = Math.ceil(historyDays / 7), from = 0; weeksAgo >= 0; weeksAgo--) {
    const until = +now - weeksAgo * 7 * dayMs;
    const changed = records.orders.filter(({ updatedAt }) => +updatedAt > from && +updatedAt <= until);
    if (changed.length > 0)
      await db.insert(unscoredOrders).values(changed.map(({ id }) => ({ partnerId, orderId: id })));
    await updateScores(at(until), partnerId, 200);
    progress(0.95 - 0.02 * weeksAgo);
    from = until;
  }

  await db.delete(notifications).where(lt(notifications.at, new Date(+now - 2 * dayMs)));
  await addLatestNews(at, cast, records, now);
  await readyThePlanner(db, partnerId, records);
  // Something harmless for System status to retry.
  await recordFailedJob(at(+now - 3 * hourMs), installation.db, {
    id: randomUUID(),
    job: eraseOldPhotos.name,
    data: null,
  });
  progress(1);
}

/** The stops ahead count as Auto-assign's choices, which the planner may improve on, not as pinned ones. */
async function readyThePlanner(db: Database, partnerId: string, { legs }: Records): Promise<void> {
  await changeRouteSettings(db, partnerId, { shop: sampleShop });
  const ahead = legs.flatMap(({ orderId, kind, attempt, technicianId, outcome }) =>
    technicianId && !outcome ? [{ orderId, kind, attempt, technicianId, pinned: false }] : [],
  );
  await db.insert(plannedStops).values(ahead);
}
