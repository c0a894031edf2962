import { dailyBackup } from "../backups/daily-backup.ts";
import { confirmDeliveries } from "../boards/confirm-deliveries.ts";
import { collectPayment } from "../cards/collect-payment.ts";
import { followUpCards } from "../cards/follow-up-cards.ts";
import { deleteStripeCustomer } from "../cards/forget-cards.ts";
import { foldCounts } from "../counts/running-counts.ts";
import { judgeEndedPeriods, scoreChangedOrders } from "../gamification/jobs.ts";
import { remindCustomers } from "../messages/remind-customers.ts";
import { sendMessage, sendTextMessage } from "../messages/send-message.ts";
import { forgetOldNotifications } from "../notifications/forget-old-notifications.ts";
import { clearStaleDays } from "../overview/stale-days.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";
import { eraseOldPhotos } from "../stops/proofs.ts";
import { deliverWebhook } from "../webhooks/deliver-webhook.ts";
import { tidyDeliveries } from "../webhooks/tidy-deliveries.ts";
import type { Job } from "./job.ts";
import { tidyUp } from "./tidy-up.ts";

export const jobs: Job<never>[] = [
  bookOccurrences,
  clearStaleDays,
  collectPayment,
  confirmDeliveries,
  dailyBackup,
  deleteStripeCustomer,
  deliverWebhook,
  eraseOldPhotos,
  foldCounts,
  followUpCards,
  forgetOldNotifications,
  judgeEndedPeriods,
  remindCustomers,
  scoreChangedOrders,
  sendMessage,
  sendTextMessage,
  tidyDeliveries,
  tidyUp,
];
