import type { Api } from "../../platform/http/api.ts";
import { handleReports } from "../../platform/http/twilio-reports.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { checkCode } from "./check-code.ts";
import { codeProgress } from "./code-progress.ts";
import { recordCodeReport } from "./record-code-report.ts";
import { sendBookingCode } from "./send-booking-code.ts";

export function verificationRoutes(api: Api, installation: Installation): void {
  api.handle("POST /api/verification/send", ({ caller, body, ip }) =>
    sendBookingCode(installation, caller.partner, body, ip),
  );

  api.handle("GET /api/verification/codes/:id", ({ caller, params }) =>
    codeProgress(installation, caller.partner.id, params.id),
  );

  handleReports(api, installation.config, "POST /api/verification/sends/:id/status", ({ id }, report) =>
    recordCodeReport(installation, id, report),
  );

  api.handle("POST /api/verification/check", ({ caller, body }) => {
    const key = { partnerId: caller.partner.id, phone: body.phoneNumber, purpose: "booking" } as const;
    return checkCode(installation, key, body.code);
  });
}
