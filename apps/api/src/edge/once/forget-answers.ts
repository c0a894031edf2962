import { dayMs } from "@hamper/domain/time/dubai-time";
import { and, eq, isNotNull, lt } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { requestKeys } from "./tables.ts";

export function oldestKept(now: Date): Date {
  return new Date(now.getTime() - dayMs);
}

export const forgetOldAnswers: Job = {
  name: "forget-old-answers",
  cron: "40 * * * *",
  async run({ db, now }): Promise<void> {
    await db.delete(requestKeys).where(lt(requestKeys.createdAt, oldestKept(now())));
  },
};

/** Nobody can read whom an answer is about, so all of a laundry's go. Their keys stay, so nothing is done twice. */
export async function eraseAnswers(tx: Database, { partnerId }: { partnerId: string }): Promise<void> {
  await tx
    .update(requestKeys)
    .set({ answer: null })
    .where(and(eq(requestKeys.partnerId, partnerId), isNotNull(requestKeys.answer)));
}
