import { notificationLifeDays } from "@hamper/domain/notifications/notification";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { lt } from "drizzle-orm";
import type { Job } from "../../platform/jobs/job.ts";
import { notifications } from "./tables.ts";

export const forgetOldNotifications: Job = {
  name: "forget-old-notifications",
  cron: "15 3 * * *",
  async run({ db, now }): Promise<void> {
    const oldest = new Date(now().getTime() - notificationLifeDays * dayMs);
    await db.delete(notifications).where(lt(notifications.at, oldest));
  },
};
