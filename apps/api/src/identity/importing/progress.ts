import type { ImportProgress } from "@hamper/domain/importing/answer";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { and, eq, lt, or, type SQL } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { importProgress } from "./tables.ts";

export type Watched = { partnerId: string; id: string };

export async function reportProgress(
  { db, now }: Installation,
  watched: Watched,
  progress: ImportProgress,
): Promise<void> {
  const set = { ...progress, updatedAt: now() };
  await db
    .insert(importProgress)
    .values({ ...watched, ...set })
    .onConflictDoUpdate({ target: [importProgress.partnerId, importProgress.id], set });
}

export async function progressOf(db: Database, watched: Watched): Promise<ImportProgress> {
  const [progress] = await db.select().from(importProgress).where(is(watched));
  if (!progress) throw nothingHere();
  return progress;
}

/** Also clears what a server that died has left. */
export async function endProgress({ db, now }: Installation, watched: Watched): Promise<void> {
  const stale = lt(importProgress.updatedAt, new Date(now().getTime() - dayMs));
  await db.delete(importProgress).where(or(is(watched), stale));
}

function is({ partnerId, id }: Watched): SQL | undefined {
  return and(eq(importProgress.partnerId, partnerId), eq(importProgress.id, id));
}
