import { confirmDeliveries } from "../care/confirmations/confirm-deliveries.ts";
import { remindCustomers } from "../care/messages/remind-customers.ts";
import { judgeEndedPeriods, scoreChangedOrders } from "../insight/gamification/jobs.ts";
import { updateScores } from "../insight/gamification/update-scores.ts";
import { bookOccurrences } from "../orders/series/book-occurrences.ts";
import type { Job } from "../platform/jobs/job.ts";

/** The background work that leaves a mark on a laundry's history. The rest catches up once the demo serves. */
export function demoJobs(partnerId: string): Job<never>[] {
  return [
    { ...bookOccurrences, cron: "0 5 * * *" },
    { ...confirmDeliveries, cron: "0 5 * * *" },
    remindCustomers,
    // Points are dated by what earned them, and nobody is looking yet, so a week's changes are scored together.
    {
      ...scoreChangedOrders,
      cron: "0 22 * * 0",
      run: (installation) => updateScores(installation, partnerId, 500),
    },
    { ...judgeEndedPeriods, cron: "20 0 * * 1" },
  ];
}
