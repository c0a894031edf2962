import { confirmDeliveries } from "./care/confirmations/confirm-deliveries.ts";
import { remindCustomers } from "./care/messages/remind-customers.ts";
import { sendMessage, sendTextMessage } from "./care/messages/send-message.ts";
import { forgetOldNotifications } from "./care/notifications/forget-old-notifications.ts";
import { measureRoutes } from "./dispatch/planner/measure-routes.ts";
import { forgetOldPlans } from "./dispatch/planner/plan-history.ts";
import { forgetOldPositions } from "./dispatch/positions/positions.ts";
import { eraseOldPhotos } from "./dispatch/stops/proofs.ts";
import { dailyBackup } from "./edge/backups/daily-backup.ts";
import { tidyUp } from "./edge/housekeeping/tidy-up.ts";
import { forgetOldAnswers } from "./edge/once/forget-answers.ts";
import { deliverWebhook } from "./edge/webhooks/deliver-webhook.ts";
import { tidyDeliveries } from "./edge/webhooks/tidy-deliveries.ts";
import { judgeEndedPeriods, scoreChangedOrders } from "./insight/gamification/jobs.ts";
import { clearStaleDays } from "./insight/overview/stale-days.ts";
import { collectPayment } from "./money/cards/collect-payment.ts";
import { followUpCards } from "./money/cards/follow-up-cards.ts";
import { deleteStripeCustomer } from "./money/cards/forget-cards.ts";
import { reworkCommission } from "./money/channels/rework-commission.ts";
import { bookOccurrences } from "./orders/series/book-occurrences.ts";
import { foldCounts } from "./platform/counts/running-counts.ts";
import type { Job } from "./platform/jobs/job.ts";

export const jobs: Job<never>[] = [
  bookOccurrences,
  clearStaleDays,
  collectPayment,
  reworkCommission,
  confirmDeliveries,
  dailyBackup,
  deleteStripeCustomer,
  deliverWebhook,
  eraseOldPhotos,
  foldCounts,
  followUpCards,
  forgetOldAnswers,
  forgetOldNotifications,
  forgetOldPlans,
  forgetOldPositions,
  judgeEndedPeriods,
  measureRoutes,
  remindCustomers,
  scoreChangedOrders,
  sendMessage,
  sendTextMessage,
  tidyDeliveries,
  tidyUp,
];
