import { and, eq } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { tryEach } from "../../platform/jobs/try-each.ts";
import { markAchievements } from "./achievements.ts";
import { tallies, unscoredOrders } from "./tables.ts";
import { changeScores, updateScores } from "./update-scores.ts";

export const scoreChangedOrders: Job = {
  name: "score-changed-orders",
  cron: "* * * * *",
  async run(installation): Promise<void> {
    const behind = await installation.db
      .selectDistinct({ id: unscoredOrders.partnerId })
      .from(unscoredOrders);
    await tryEach(behind, ({ id }) => updateScores(installation, id));
  },
};

/** Week and month badges fall due at midnight, whether or not any order changes. */
export const judgeEndedPeriods: Job = {
  name: "judge-ended-periods",
  cron: "20 0 * * *",
  async run(installation): Promise<void> {
    const { db } = installation;
    const scorers = await db
      .select({ id: people.id, partnerId: people.partnerId })
      .from(people)
      .innerJoin(tallies, and(eq(tallies.personId, people.id), eq(tallies.period, "ever")))
      .where(eq(people.active, true));
    await tryEach(scorers, ({ id, partnerId }) =>
      changeScores(db, partnerId, (tx) => markAchievements(installation, tx, partnerId, id)),
    );
  },
};
