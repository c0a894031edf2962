import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { retryFailedJobs } from "./failed-jobs.ts";
import { systemStatus } from "./system-status.ts";

export function statusRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/system-status", (request) => {
    const untrustedProxy = api.hasUntrustedProxy(request);
    return systemStatus(installation, request.caller.partner, { untrustedProxy });
  });

  api.handle("POST /api/system-status/work/:work/retry", async ({ caller, params }) => ({
    retried: await retryFailedJobs(installation, caller.partner.id, params.work),
  }));
}
