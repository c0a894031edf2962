import { dailyBackup } from "../backups/daily-backup.ts";
import { confirmDeliveries } from "../boards/confirm-deliveries.ts";
import { judgeEndedPeriods, scoreChangedOrders } from "../gamification/jobs.ts";
import { remindCustomers } from "../messages/remind-customers.ts";
import { sendMessage } from "../messages/send-message.ts";
import { forgetOldNotifications } from "../notifications/forget-old-notifications.ts";
import { clearStaleDays } from "../overview/stale-days.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";
import { deliverWebhook } from "../webhooks/deliver-webhook.ts";
import { tidyDeliveries } from "../webhooks/tidy-deliveries.ts";
import type { Job } from "./job.ts";
import { tidyUp } from "./tidy-up.ts";

export const jobs: Job<never>[] = [
  bookOccurrences,
  clearStaleDays,
  confirmDeliveries,
  dailyBackup,
  deliverWebhook,
  forgetOldNotifications,
  judgeEndedPeriods,
  remindCustomers,
  scoreChangedOrders,
  sendMessage,
  tidyDeliveries,
  tidyUp,
];
