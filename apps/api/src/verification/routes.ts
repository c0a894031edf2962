import { success, successSchema } from "@hamper/domain/answer";
import { CodeAnswer, CodeGuess, CodeRequest, VerifiedPhone } from "@hamper/domain/customers/verification";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { checkCode } from "./check-code.ts";
import { sendCode } from "./send-code.ts";

export function verificationRoutes(api: Api, installation: Installation): void {
  const config = { access: "public" } as const;

  api.post(
    "/api/verification/send",
    { config, schema: { body: CodeRequest, response: { 200: successSchema(CodeAnswer) } } },
    async ({ caller, body, ip }) => success(await sendCode(installation, caller.partner, body, ip)),
  );

  api.post(
    "/api/verification/check",
    { config, schema: { body: CodeGuess, response: { 200: successSchema(VerifiedPhone) } } },
    async ({ caller, body }) => success(await checkCode(installation, caller.partner, body)),
  );
}
