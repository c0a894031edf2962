import type { Uses } from "@hamper/domain/tiles/tiles";
import { addDays, dubaiDate, type IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, inArray, like, notInArray, sum } from "drizzle-orm";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { runningCounts } from "../../platform/counts/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";

const prefix = "rates billed in ";

/** Counts each rate that joins or leaves a bill, under its order's month. Rows are only added, so no clerk waits for another. */
export async function countUses(
  _: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  const [was, now] = [ratesBilled(before), ratesBilled(after)];
  const changes = [
    ...now.filter((id) => !was.includes(id)).map((value) => ({ value, change: 1 })),
    ...was.filter((id) => !now.includes(id)).map((value) => ({ value, change: -1 })),
  ];
  if (changes.length === 0) return;
  const count = { partnerId: after.partnerId, subject: subjectOf(dubaiDate(after.createdAt)) };
  await tx.insert(runningCounts).values(changes.map((change) => ({ ...count, ...change })));
}

/** The bills of this month's orders and of the two months before. */
export function recentUses(db: Database, partnerId: string, now: Date): Promise<Uses> {
  const bills = sum(runningCounts.change).mapWith(Number);
  return db
    .select({ id: runningCounts.value, bills })
    .from(runningCounts)
    .where(and(eq(runningCounts.partnerId, partnerId), inArray(runningCounts.subject, recentSubjects(now))))
    .groupBy(runningCounts.value)
    .having(gt(bills, 0));
}

export async function forgetOldUses(db: Database, now: Date): Promise<void> {
  const { subject } = runningCounts;
  await db
    .delete(runningCounts)
    .where(and(like(subject, `${prefix}%`), notInArray(subject, recentSubjects(now))));
}

function ratesBilled(order: StoredOrder | null): string[] {
  if (!order || order.practice) return [];
  return [...new Set(order.items.filter(({ id, byCustomer }) => id && !byCustomer).map(({ id }) => id))];
}

function recentSubjects(now: Date): string[] {
  const midMonth = `${dubaiDate(now).slice(0, 7)}-15`;
  return [0, -30, -60].map((days) => subjectOf(addDays(midMonth, days)));
}

function subjectOf(date: IsoDate): string {
  return prefix + date.slice(0, 7);
}
