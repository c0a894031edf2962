import { success, successSchema } from "@hamper/domain/answer";
import { Retried, SystemStatus, WorkParams } from "@hamper/domain/status/system-status";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { retryFailedJobs } from "./failed-jobs.ts";
import { systemStatus } from "./system-status.ts";

export function statusRoutes(api: Api, installation: Installation): void {
  const config = { access: "system_status" } as const;

  api.get(
    "/api/system-status",
    { config, schema: { response: { 200: successSchema(SystemStatus) } } },
    async (request) => {
      const untrustedProxy = api.hasUntrustedProxy(request);
      return success(await systemStatus(installation, request.caller.partner, { untrustedProxy }));
    },
  );

  api.post(
    "/api/system-status/work/:work/retry",
    { config, schema: { params: WorkParams, response: { 200: successSchema(Retried) } } },
    async ({ caller, params }) =>
      success({ retried: await retryFailedJobs(installation, caller.partner.id, params.work) }),
  );
}
