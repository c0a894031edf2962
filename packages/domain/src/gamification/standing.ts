import * as v from "valibot";
import { roles } from "../people/roles.ts";
import { badgeCategories, badgeIds } from "./badges.ts";
import { reasons } from "./ledger.ts";
import { perks } from "./rewards.ts";
import type { Tally } from "./tally.ts";

export const KpiStats = v.object({
  acceptedBookings: v.number(),
  deliveredBookings: v.number(),
  totalCustomerRatingSum: v.number(),
  ratingCount: v.number(),
  totalComplaints: v.number(),
  appUsageCount: v.number(),
  onTimeJobs: v.number(),
  lateJobs: v.number(),
  rescheduledJobs: v.number(),
  cancelledJobs: v.number(),
});
export type KpiStats = v.InferOutput<typeof KpiStats>;

export function kpiStatsOf(tally: Tally): KpiStats {
  return {
    acceptedBookings: tally.accepted,
    deliveredBookings: tally.jobs,
    totalCustomerRatingSum: tally.stars,
    ratingCount: tally.ratings,
    totalComplaints: tally.jobsWithComplaint,
    appUsageCount: tally.legsRecordedByTechnician,
    onTimeJobs: tally.onTimeJobs,
    lateJobs: tally.jobs - tally.onTimeJobs,
    rescheduledJobs: tally.rescheduledJobs,
    cancelledJobs: tally.cancelled,
  };
}

export const Badge = v.object({
  id: v.picklist(badgeIds),
  category: v.picklist(badgeCategories),
  progress: v.number(),
  target: v.number(),
  earnedAt: v.nullable(v.string()),
});
export type Badge = v.InferOutput<typeof Badge>;

export const Quest = v.object({
  id: v.picklist(["first_responder", "rating_booster", "kpi_master"]),
  type: v.picklist(["daily", "weekly", "monthly"]),
  progress: v.number(),
  target: v.number(),
  reward: v.number(),
  isCompleted: v.boolean(),
  /** In milliseconds since 1970. */
  expiresAt: v.number(),
});
export type Quest = v.InferOutput<typeof Quest>;

/** How one person is doing. */
export const Standing = v.object({
  id: v.string(),
  name: v.string(),
  role: v.picklist(roles),
  currentPoints: v.number(),
  /** What is left to spend on rewards. */
  balance: v.number(),
  level: v.number(),
  /** Oldest first. */
  badgesUnlocked: v.array(v.picklist(badgeIds)),
  kpiStats: KpiStats,
  badges: v.array(Badge),
  quests: v.array(Quest),
  perks: v.array(v.picklist(perks)),
});
export type Standing = v.InferOutput<typeof Standing>;

export const LedgerLine = v.object({
  id: v.number(),
  reason: v.picklist(reasons),
  points: v.number(),
  reference: v.nullable(v.string()),
  at: v.string(),
});
export type LedgerLine = v.InferOutput<typeof LedgerLine>;

export const LedgerPage = v.object({ lines: v.array(LedgerLine), nextCursor: v.nullable(v.string()) });
export type LedgerPage = v.InferOutput<typeof LedgerPage>;
