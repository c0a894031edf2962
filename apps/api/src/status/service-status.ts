import { type Service, services } from "@hamper/domain/status/services";
import { type ServiceStatus, stateOf } from "@hamper/domain/status/system-status";
import { eq } from "drizzle-orm";
import type { Installation } from "../installation.ts";
import { serviceReports } from "./tables.ts";

export async function serviceStatus(
  { db, config }: Installation,
  partnerId: string,
  { hasStripe }: { hasStripe: boolean },
): Promise<ServiceStatus[]> {
  const reports = await db.select().from(serviceReports).where(eq(serviceReports.partnerId, partnerId));
  const connections: Record<Service, unknown> = {
    stripe: hasStripe,
    sms: config.twilio,
    whatsapp: config.twilio?.whatsapp,
    email: config.smtp,
    backup: !config.demo,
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
