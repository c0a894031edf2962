import type { CodeAnswer, CodeRequest } from "@hamper/domain/customers/verification";
import type { Partner } from "../../identity/partners/partner.ts";
import { verificationMode } from "../../identity/partners/verification-mode.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { sendCode } from "./send-code.ts";
import { issueVerificationToken } from "./tokens.ts";

/** An outage never costs a booking: the customer gets leave to book as Unverified. */
export async function sendBookingCode(
  installation: Installation,
  partner: Partner,
  { phoneNumber: phone, channel }: CodeRequest,
  ip: string,
): Promise<CodeAnswer> {
  if (verificationMode(installation.config, partner.settings) === "off") return { outcome: "skipped" };
  const answer = await sendCode(
    installation,
    { partnerId: partner.id, phone, purpose: "booking" },
    channel,
    ip,
  );
  if (answer.outcome !== "outage") return answer;
  const grant = { partnerId: partner.id, phone, verified: false, askedAt: answer.askedAt };
  return { outcome: "skipped", verificationToken: await issueVerificationToken(installation, grant) };
}
