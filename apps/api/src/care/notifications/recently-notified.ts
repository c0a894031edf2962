import type { NotificationDetails, NotificationKind } from "@hamper/domain/notifications/notification";
import { and, eq, gt, inArray } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import { remindAfterMs } from "../../identity/service-reports/report-service.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { notifications } from "./tables.ts";

/** What the office was told too recently to be told again. Of two who ask at once, the second waits for the first. */
export async function recentlyNotified(
  { now }: Installation,
  tx: Database,
  partnerId: string,
  kinds: NotificationKind[],
): Promise<NotificationDetails[]> {
  await lockUntilCommit(tx, `failed work ${partnerId}`);
  const notified = await tx
    .selectDistinct({ details: notifications.details })
    .from(notifications)
    .innerJoin(people, eq(people.id, notifications.personId))
    .where(
      and(
        eq(people.partnerId, partnerId),
        inArray(notifications.kind, kinds),
        gt(notifications.at, new Date(now().getTime() - remindAfterMs)),
      ),
    );
  return notified.map(({ details }) => details);
}
