import type { Service } from "@hamper/domain/status/services";
import type { WorkKind } from "@hamper/domain/status/work";
import { notify } from "../../care/notifications/notify.ts";
import { recentlyNotified } from "../../care/notifications/recently-notified.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";

const serviceBehind: Partial<Record<WorkKind, Service>> = { payments: "stripe", backup: "backup" };

/** Tells the office, unless it has lately heard the same, or that the service behind this work is down. */
export async function tellOfFailedWork(
  installation: Installation,
  tx: Database,
  partnerId: string,
  work: WorkKind,
): Promise<void> {
  const notified = await recentlyNotified(installation, tx, partnerId, ["work_failed", "service_failed"]);
  const service = serviceBehind[work];
  if (notified.some((details) => details.work === work || (service && details.service === service))) return;
  await notify(installation, tx, { partnerId, kind: "work_failed", details: { work } });
}
