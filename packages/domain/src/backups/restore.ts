import * as v from "valibot";
import { Id } from "../input/fields.ts";
import { invoiceKinds } from "../invoices/invoice.ts";
import { LastSerials } from "../invoices/numbering.ts";
import { dayMs } from "../time/dubai-time.ts";

const leastOrdersADay = 1440;

/** An order's history is a few dozen entries, and each has a place in the change feed. */
export const feedPlacesPerOrder = 100;

/**
 * More orders than could have been booked since a backup: twice its busiest day, or one a minute, and a day to spare.
 * It grows with the time that has passed, so restoring one backup again jumps past the first restore's orders too.
 */
export function mostOrdersSince(backupMadeAt: Date, now: Date, busiestDay: number): number {
  const days = 1 + Math.max(0, now.getTime() - backupMadeAt.getTime()) / dayMs;
  return Math.ceil(days * Math.max(leastOrdersADay, 2 * busiestDay));
}

const Kind = v.picklist(invoiceKinds);

const Series = v.object({
  kind: Kind,
  /** The last serial that the backup knew. */
  inBackup: v.number(),
  /** The last that the owner says was issued before the restore. */
  confirmed: v.number(),
  /** Serials up to that which were issued a second time, before the owner said so. */
  usedAgain: v.array(v.number()),
});
export type RestoredSeries = v.InferOutput<typeof Series>;

/** A laundry's latest restore. */
export const Restore = v.object({
  id: v.string(),
  backupMadeAt: v.string(),
  restoredAt: v.string(),
  series: v.array(Series),
  check: v.nullable(v.object({ at: v.string(), by: v.string() })),
});
export type Restore = v.InferOutput<typeof Restore>;

export const RestoreCheck = v.object({ restoreId: Id, lastSerials: LastSerials });
export type RestoreCheck = v.InferOutput<typeof RestoreCheck>;
