import { dayMs } from "@hamper/domain/time/dubai-time";
import { lt } from "drizzle-orm";
import { codes, verificationTokens } from "../../customers/verification/tables.ts";
import { accessLinks, signIns } from "../../identity/accounts/tables.ts";
import { forgetOldVisits } from "../../insight/funnel/forget-old-visits.ts";
import { forgetOldUses } from "../../money/billing/count-uses.ts";
import { vacuum } from "../../platform/database/vacuum.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { rateLimits } from "../../platform/rate-limits/tables.ts";
import { forgetOldRequests } from "../key-requests/key-requests.ts";
import { failedJobs } from "../status/tables.ts";

const failedJobDays = 30;

export const tidyUp: Job = {
  name: "tidy-up",
  cron: "30 3 * * *",
  async run({ db, now, config }): Promise<void> {
    const yesterday = new Date(now().getTime() - dayMs);
    const expiries = [
      signIns.expiresAt,
      accessLinks.expiresAt,
      verificationTokens.expiresAt,
      rateLimits.resetsAt,
      codes.sentAt,
    ];
    for (const expiry of expiries) await db.delete(expiry.table).where(lt(expiry, yesterday));
    await db
      .delete(failedJobs)
      .where(lt(failedJobs.failedAt, new Date(now().getTime() - failedJobDays * dayMs)));
    await forgetOldRequests(db, now());
    await forgetOldUses(db, now());
    await forgetOldVisits(db, now());
    if (!config.databaseUrl) await vacuum(db);
  },
};
