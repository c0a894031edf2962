import { success, successSchema } from "@hamper/domain/answer";
import {
  CodeAnswer,
  CodeGuess,
  CodeProgress,
  CodeRequest,
  VerifiedPhone,
} from "@hamper/domain/customers/verification";
import { type Api, IdParams } from "../../platform/http/api.ts";
import { reportRoute } from "../../platform/http/twilio-reports.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { checkCode } from "./check-code.ts";
import { codeProgress } from "./code-progress.ts";
import { hearCodeReport } from "./hear-code-report.ts";
import { sendBookingCode } from "./send-booking-code.ts";

export function verificationRoutes(api: Api, installation: Installation): void {
  const config = { access: "public" } as const;

  api.post(
    "/api/verification/send",
    { config, schema: { body: CodeRequest, response: { 200: successSchema(CodeAnswer) } } },
    async ({ caller, body, ip }) => success(await sendBookingCode(installation, caller.partner, body, ip)),
  );

  api.get(
    "/api/verification/codes/:id",
    { config, schema: { params: IdParams, response: { 200: successSchema(CodeProgress) } } },
    async ({ caller, params }) => success(await codeProgress(installation, caller.partner.id, params.id)),
  );

  const aboutSend = { path: "/api/verification/sends/:id/status", params: IdParams };
  reportRoute(api, installation.config, aboutSend, ({ id }, report) =>
    hearCodeReport(installation, id, report),
  );

  api.post(
    "/api/verification/check",
    { config, schema: { body: CodeGuess, response: { 200: successSchema(VerifiedPhone) } } },
    async ({ caller, body }) => {
      const key = { partnerId: caller.partner.id, phone: body.phoneNumber, purpose: "booking" } as const;
      return success(await checkCode(installation, key, body.code));
    },
  );
}
