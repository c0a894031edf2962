import type { Standing } from "@hamper/domain/gamification/standing";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { AverageRating } from "../../components/average-rating.tsx";

export function PerformanceStats({
  standing: { kpiStats: stats, badgesUnlocked },
}: {
  standing: Standing;
}): ReactNode {
  const rating = stats.ratingCount > 0 ? stats.totalCustomerRatingSum / stats.ratingCount : null;
  const headlines: [string, ReactNode][] = [
    [m.game_jobs_completed(), formatNumber(stats.deliveredBookings)],
    [m.game_average_rating(), <AverageRating key="rating" stars={rating} />],
    [m.game_badges_earned(), badgesUnlocked.length],
    [m.game_on_time_jobs(), formatNumber(stats.onTimeJobs)],
  ];
  const details: [string, number][] = [
    [m.game_accepted(), stats.acceptedBookings],
    [m.rating_title(), stats.ratingCount],
    [m.game_complaints(), stats.totalComplaints],
    [m.game_late_jobs(), stats.lateJobs],
    [m.game_app_usage(), stats.appUsageCount],
    [m.game_stars(), stats.totalCustomerRatingSum],
    [m.game_cancelled_jobs(), stats.cancelledJobs],
    [m.game_rescheduled_jobs(), stats.rescheduledJobs],
  ];
  return (
    <>
      <dl className="grid grid-cols-2 gap-x-8 gap-y-4 lg:grid-cols-4">
        {headlines.map(([label, figure]) => (
          <div key={label}>
            <dt className="font-medium text-muted text-xs">{label}</dt>
            <dd className="font-semibold text-2xl tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
      <dl className="grid gap-x-8 sm:grid-cols-2 lg:grid-cols-4">
        {details.map(([label, figure]) => (
          <div key={label} className="flex justify-between gap-2 border-t py-2">
            <dt className="text-muted">{label}</dt>
            <dd className="font-medium tabular-nums">{formatNumber(figure)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
