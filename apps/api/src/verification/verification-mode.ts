import type { VerificationMode } from "@hamper/domain/customers/verification";
import type { Settings } from "@hamper/domain/partners/settings";
import type { Config } from "../config.ts";

export function verificationMode({ twilio, trial }: Config, { verifyPhones }: Settings): VerificationMode {
  if (!verifyPhones) return "off";
  if (twilio) return "real";
  return trial ? "test" : "off";
}
