import { stat } from "node:fs/promises";
import { type Service, services } from "@hamper/domain/status/services";
import { type ServiceStatus, stateOf } from "@hamper/domain/status/system-status";
import { eq } from "drizzle-orm";
import { serviceReports } from "../../identity/service-reports/tables.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { savedBackups } from "../backups/saved-backups.ts";

type Report = Omit<typeof serviceReports.$inferInsert, "partnerId">;

export async function serviceStatus(
  { db, config }: Installation,
  partnerId: string,
  { hasStripe }: { hasStripe: boolean },
): Promise<ServiceStatus[]> {
  const reports: Report[] = await db
    .select()
    .from(serviceReports)
    .where(eq(serviceReports.partnerId, partnerId));
  if (!reports.some(({ service }) => service === "backup")) reports.push(...(await unreportedBackup(config)));
  const connections: Record<Service, unknown> = {
    stripe: hasStripe,
    sms: config.twilio,
    whatsapp: config.twilio?.whatsapp,
    email: config.smtp,
    backup: !config.demo && config.dailyBackup,
    backup_copy: !config.demo && config.backupCopy,
    addresses: config.photonUrl,
    roads: config.osrmUrl,
  };
  return services.map((service) => {
    const report = reports.find((each) => each.service === service);
    return {
      service,
      state: stateOf(Boolean(connections[service]), report),
      succeededAt: report?.succeededAt?.toISOString() ?? null,
      failedAt: report?.failedAt?.toISOString() ?? null,
      trouble: report?.trouble ?? null,
      code: report?.code ?? null,
    };
  });
}

/** On the day of an upgrade or a restore, the day's backup can be there with no report of it. */
async function unreportedBackup(config: Config): Promise<Report[]> {
  const [newest] = await savedBackups(config).catch(() => []);
  return newest ? [{ service: "backup", failing: false, succeededAt: (await stat(newest.path)).mtime }] : [];
}
