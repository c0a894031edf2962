import { minuteMs } from "@hamper/domain/time/dubai-time";
import {
  reportFailure,
  reportSuccess,
  type ServiceFailure,
} from "../../identity/service-reports/report-service.ts";
import type { Installation } from "../../platform/installation/installation.ts";

const lastReports = new Map<string, { trouble?: string; atMs: number }>();

/** Customers ask as they type, so the same outcome is written down only once a minute. */
export async function reportPhoton(
  installation: Installation,
  partnerId: string,
  failure?: ServiceFailure,
): Promise<void> {
  const atMs = installation.now().getTime();
  const last = lastReports.get(partnerId);
  if (last && last.trouble === failure?.trouble && atMs - last.atMs < minuteMs) return;
  lastReports.set(partnerId, { trouble: failure?.trouble, atMs });
  if (failure) await reportFailure(installation, partnerId, "addresses", failure);
  else await reportSuccess(installation, partnerId, "addresses");
}
