import type { Service } from "@hamper/domain/status/services";
import type { WorkKind } from "@hamper/domain/status/work";
import { and, eq, gt, inArray } from "drizzle-orm";
import { type Database, takeTurn } from "../database/database.ts";
import type { Installation } from "../installation.ts";
import { notify } from "../notifications/notify.ts";
import { notifications } from "../notifications/tables.ts";
import { people } from "../people/tables.ts";
import { remindAfterMs } from "./report-service.ts";

const serviceBehind: Partial<Record<WorkKind, Service>> = { payments: "stripe", backup: "backup" };

/** Tells the office, unless it has lately heard the same, or that the service behind this work is down. */
export async function tellOfFailedWork(
  installation: Installation,
  tx: Database,
  partnerId: string,
  work: WorkKind,
): Promise<void> {
  await takeTurn(tx, `failed work ${partnerId}`);
  const heard = await tx
    .selectDistinct({ details: notifications.details })
    .from(notifications)
    .innerJoin(people, eq(people.id, notifications.personId))
    .where(
      and(
        eq(people.partnerId, partnerId),
        inArray(notifications.kind, ["work_failed", "service_failed"]),
        gt(notifications.at, new Date(installation.now().getTime() - remindAfterMs)),
      ),
    );
  const service = serviceBehind[work];
  if (heard.some(({ details }) => details.work === work || (service && details.service === service))) return;
  await notify(installation, tx, { partnerId, kind: "work_failed", details: { work } });
}
