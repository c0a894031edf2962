import { allPartnerIds } from "../../identity/partners/partner.ts";
import {
  reportFailure,
  reportSuccess,
  type ServiceFailure,
} from "../../identity/service-reports/report-service.ts";
import { rootCause } from "../../platform/database/failures.ts";
import type { Installation } from "../../platform/installation/installation.ts";

/** Does one step of the backup, and tells every laundry how it went. */
export async function reporting(
  installation: Installation,
  service: "backup" | "backup_copy",
  step: () => Promise<void>,
): Promise<void> {
  const everyone = await allPartnerIds(installation.db);
  try {
    await step();
  } catch (error) {
    for (const id of everyone) await reportFailure(installation, id, service, failureOf(error as Error));
    throw error;
  }
  for (const id of everyone) await reportSuccess(installation, id, service);
}

function failureOf(error: Error): ServiceFailure {
  if ("status" in error) {
    const code = String(error.status);
    return { trouble: /^4/.test(code) ? "backup_storage_refused" : "unreachable", code };
  }
  const { code = "", name } = rootCause(error);
  if (/^(ENOSPC|EDQUOT)$/.test(code)) return { trouble: "disk_full", code };
  if (/^(ENOENT|ENOTDIR|EEXIST|EACCES|EPERM|EROFS)$/.test(code)) return { trouble: "backup_folder", code };
  if (/^(ECONN|ENOTFOUND|EAI_|ETIMEDOUT|E\w+UNREACH|UND_ERR)/.test(code) || name === "TimeoutError")
    return { trouble: "unreachable" };
  return { trouble: "backup_unfinished" };
}
