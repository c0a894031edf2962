import { Refusal } from "@hamper/domain/refusal";
import { describeWait } from "@hamper/domain/time/describe-wait";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { eq, lte, sql } from "drizzle-orm";
import { type Database, onlyRow } from "../database/database.ts";
import { prepared } from "../database/prepared.ts";
import type { Installation } from "../installation/installation.ts";
import { fingerprint } from "../secrets/tokens.ts";
import { rateLimits } from "./tables.ts";
import { visitorOf } from "./visitor-of.ts";

export type RateLimit = { name: string; uses: number; minutes: number };

export class RateLimited extends Refusal {
  constructor(readonly retryAfterSeconds: number) {
    super("rate_limited", m.rate_limited({ wait: describeWait(retryAfterSeconds) }));
  }
}

const lapsed = lte(rateLimits.resetsAt, sql.placeholder("now"));
const countOne = prepared((db) =>
  db
    .insert(rateLimits)
    .values({ key: sql.placeholder("key"), used: 1, resetsAt: sql.placeholder("resetsAt") })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        used: sql`case when ${lapsed} then 1 else ${rateLimits.used} + 1 end`,
        resetsAt: sql`case when ${lapsed} then excluded.resets_at else ${rateLimits.resetsAt} end`,
      },
    })
    .returning(),
);

/** Counts one use by `who`, and refuses it if that is one too many. */
export async function countAgainstLimit(
  { db, now }: Installation,
  limit: RateLimit,
  who: string,
): Promise<void> {
  const at = now();
  const { used, resetsAt } = await countOne(db, {
    key: keyOf(limit, who),
    now: at.toISOString(),
    resetsAt: new Date(at.getTime() + limit.minutes * minuteMs),
  }).then(onlyRow);
  if (used > limit.uses) throw new RateLimited(Math.ceil((resetsAt.getTime() - at.getTime()) / 1000));
}

/** Where only failures count, every try is counted first, so that parallel guesses cannot slip past. */
export async function takeBackCount({ db }: Installation, limit: RateLimit, who: string): Promise<void> {
  await db
    .update(rateLimits)
    .set({ used: sql`${rateLimits.used} - 1` })
    .where(eq(rateLimits.key, keyOf(limit, who)));
}

export async function forgetCount(db: Database, limit: RateLimit, who: string): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(limit, who)));
}

/** A network address counts as its visitor, in every limit. */
function keyOf({ name }: RateLimit, who: string): string {
  return fingerprint(`${name} ${visitorOf(who) ?? who}`);
}
