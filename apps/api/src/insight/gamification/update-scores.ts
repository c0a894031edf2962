import { earningsOf } from "@hamper/domain/gamification/earnings";
import { linesOwed } from "@hamper/domain/gamification/ledger";
import { eq, inArray } from "drizzle-orm";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { markAchievements } from "./achievements.ts";
import { readOrderRecords } from "./read-order-records.ts";
import { scorePerson } from "./score-person.ts";
import { earnings, pointsLedger, unscoredOrders } from "./tables.ts";

/**
 * Brings a partner's points, tallies, quests and badges up to date with its orders. Batches are small,
 * because on the embedded database every request waits for the one in hand.
 */
export async function updateScores(
  installation: Installation,
  partnerId: string,
  changesPerBatch = 5,
): Promise<void> {
  const { db } = installation;
  let behind = (await nextChanges(db, partnerId, 1)).length > 0;
  while (behind) {
    behind = await changeScores(db, partnerId, async (tx) => {
      const changes = await nextChanges(tx, partnerId, changesPerBatch);
      const ids = changes.map(({ id }) => id);
      await tx.delete(unscoredOrders).where(inArray(unscoredOrders.id, ids));
      await scoreOrders(installation, tx, partnerId, [...new Set(changes.map(({ orderId }) => orderId))]);
      // What arrived meanwhile waits for the next call, or a busy day would never let this one end.
      return changes.length === changesPerBatch;
    });
  }
}

/** A partner's scores change one transaction at a time, so nothing is paid or spent twice. */
export function changeScores<Result>(
  db: Database,
  partnerId: string,
  change: (tx: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `scores ${partnerId}`);
    await announce(tx, { partnerId, topic: "gamification" });
    return change(tx);
  });
}

function nextChanges(
  db: Database,
  partnerId: string,
  limit: number,
): Promise<(typeof unscoredOrders.$inferSelect)[]> {
  return db
    .select()
    .from(unscoredOrders)
    .where(eq(unscoredOrders.partnerId, partnerId))
    .orderBy(unscoredOrders.id)
    .limit(limit);
}

/** Works out afresh what each order is worth to whom, and books only the difference from last time. */
async function scoreOrders(
  installation: Installation,
  tx: Database,
  partnerId: string,
  orderIds: string[],
): Promise<void> {
  const now = installation.now();
  const fresh = (await readOrderRecords(tx, orderIds)).flatMap((order) =>
    earningsOf(order).map((earning) => ({
      ...earning,
      orderId: order.id,
      stars: earning.deliveredAt && (order.rating?.stars ?? null),
      complained: order.complained,
    })),
  );
  const stale = await tx.delete(earnings).where(inArray(earnings.orderId, orderIds)).returning();
  if (fresh.length > 0) await tx.insert(earnings).values(fresh);
  const paid = await tx.select().from(pointsLedger).where(inArray(pointsLedger.orderId, orderIds));

  for (const personId of new Set([...stale, ...fresh].map((earning) => earning.personId))) {
    const theirs = <Row extends { personId: string }>(rows: Row[]): Row[] =>
      rows.filter((row) => row.personId === personId);
    const [was, is, lines] = [theirs(stale), theirs(fresh), theirs(paid)];
    await scorePerson(tx, personId, now, {
      removed: was.flatMap(({ dayCounts }) => dayCounts),
      added: is.flatMap(({ dayCounts }) => dayCounts),
      lines: orderIds.flatMap((orderId) => {
        const earned = is.find((earning) => earning.orderId === orderId)?.awards ?? [];
        const owed = linesOwed(
          earned,
          lines.filter((line) => line.orderId === orderId),
          now,
        );
        return owed.map((line) => ({ ...line, orderId }));
      }),
    });
    await markAchievements(installation, tx, partnerId, personId);
  }
}
