import { type CodeChannel, codeChannels, type VerificationMode } from "@hamper/domain/customers/verification";
import type { Settings } from "@hamper/domain/partners/settings";
import type { Config } from "../../platform/config/config.ts";

export function verificationMode({ twilio, trial }: Config, { verifyPhones }: Settings): VerificationMode {
  if (!verifyPhones) return "off";
  if (twilio) return "real";
  return trial ? "test" : "off";
}

/** A code shown on screen would let anyone read anyone's address, so only the demo's made-up customers get one. */
export function offersLogIn({ twilio, demo }: Config): boolean {
  return twilio !== null || demo;
}

export function offeredCodeChannels({ twilio }: Config): CodeChannel[] {
  return twilio && !twilio.whatsapp ? ["sms"] : [...codeChannels];
}
