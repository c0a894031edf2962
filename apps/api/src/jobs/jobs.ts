import { dailyBackup } from "../backups/daily-backup.ts";
import { confirmDeliveries } from "../boards/confirm-deliveries.ts";
import { forgetOldNotifications } from "../notifications/forget-old-notifications.ts";
import type { Job } from "./job.ts";
import { tidyUp } from "./tidy-up.ts";

export const jobs: Job<never>[] = [confirmDeliveries, dailyBackup, forgetOldNotifications, tidyUp];
