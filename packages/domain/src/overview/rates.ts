import type { RatingSummary } from "../ratings/rating.ts";
import { starLevels } from "../ratings/stars.ts";
import { summariseRatings } from "../ratings/summarise-ratings.ts";
import type { Count, Tally } from "./tally.ts";

export const technicianTargetPercent = 90;
export const complaintTargetPercent = 5;

/** Each rate is the share `of` one count that is not among its `misses`. */
export const technicianRates = {
  assignment: { of: "stops_due", misses: "assigned_late", targetPercent: 90 },
  appUsage: { of: "stops_finished", misses: "recorded_by_office", targetPercent: 95 },
  closing: { of: "delivered", misses: "closed_by_office", targetPercent: 85 },
} as const satisfies Record<string, { of: Count; misses: Count; targetPercent: number }>;
export type TechnicianRate = keyof typeof technicianRates;

/** Unrounded. With nothing to count there is no rate, and no target is met or missed. */
export type Rate = { percent: number; onTarget: boolean } | null;

export function technicianRate(tally: Tally, name: TechnicianRate): Rate {
  const { of, misses, targetPercent } = technicianRates[name];
  const driven = tally[of] - (of === "delivered" ? tally.collected : 0);
  if (driven === 0) return null;
  const percent = (100 * (driven - tally[misses])) / driven;
  return { percent, onTarget: percent >= targetPercent };
}

export function complaintRate({ complained, delivered }: Tally): Rate {
  if (delivered === 0) return null;
  const percent = (100 * complained) / delivered;
  return { percent, onTarget: percent < complaintTargetPercent };
}

export function ratingsOf(tally: Tally): RatingSummary {
  return summariseRatings(starLevels.map((stars) => ({ stars, count: tally[`rated_${stars}`] })));
}

/** Growth from nothing has no percentage. */
export function percentChange(before: number, now: number): number | null {
  return before > 0 ? (100 * (now - before)) / before : null;
}
