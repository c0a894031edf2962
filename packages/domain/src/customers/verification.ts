import { m } from "@hamper/messages";
import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { plainDigits } from "../input/digits.ts";
import { Company, Mobile } from "./contact.ts";

/** Four digits confirm one booking. Logging in reveals an address, so it takes six. */
export const codeLength = 4;
export const logInCodeLength = 6;
export const codeLifeMinutes = 10;
export const guessesPerCode = 5;
export const resendWaitSeconds = 60;

export const codeChannels = ["sms", "whatsapp"] as const;
export type CodeChannel = (typeof codeChannels)[number];

/** "real": a code reaches the phone. "test": a trial shows it on screen. "off": the step is skipped. */
export const VerificationMode = v.picklist(["real", "test", "off"]);
export type VerificationMode = v.InferOutput<typeof VerificationMode>;

export const CodeRequest = v.object({ phoneNumber: Mobile, channel: v.optional(v.picklist(codeChannels)) });
export type CodeRequest = v.InferOutput<typeof CodeRequest>;

export const SentCode = v.object({
  /** "waiting": a code went out less than a minute ago, and still works. */
  outcome: v.picklist(["sent", "waiting"]),
  channel: v.picklist(codeChannels),
  channels: v.array(v.picklist(codeChannels)),
  resendInSeconds: v.number(),
  testCode: v.optional(v.string()),
  /** Given where Twilio will report what became of the code. */
  codeId: v.optional(v.string()),
});
export type SentCode = v.InferOutput<typeof SentCode>;

/** After an "outage", asking for a code again gives leave to book without one. */
export const CodeProgress = v.object({
  state: v.picklist(["on_its_way", "delivered", "failed", "outage"]),
  channel: v.picklist(codeChannels),
  /** Why it "failed", for the customer. */
  error: v.nullable(v.string()),
});
export type CodeProgress = v.InferOutput<typeof CodeProgress>;

export const CodeAnswer = v.variant("outcome", [
  SentCode,
  // No code is needed, or none could be sent: book with this token, as Unverified.
  v.object({ outcome: v.literal("skipped"), verificationToken: v.optional(v.string()) }),
]);
export type CodeAnswer = v.InferOutput<typeof CodeAnswer>;

export const CodeGuess = v.object({ phoneNumber: Mobile, code: digits(codeLength) });
export type CodeGuess = v.InferOutput<typeof CodeGuess>;

export const LogInGuess = v.object({ phoneNumber: Mobile, code: digits(logInCodeLength) });
export type LogInGuess = v.InferOutput<typeof LogInGuess>;

export const VerifiedPhone = v.object({ verificationToken: v.string() });
export type VerifiedPhone = v.InferOutput<typeof VerifiedPhone>;

export const LoggedIn = v.object({
  ...VerifiedPhone.entries,
  /** From the customer's last verified order, if there is one. */
  customer: v.nullable(
    v.object({
      firstName: v.string(),
      lastName: v.string(),
      email: v.string(),
      company: v.nullable(Company),
      address: v.nullable(Address),
    }),
  ),
});
export type LoggedIn = v.InferOutput<typeof LoggedIn>;

function digits(length: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform(plainDigits),
    v.regex(new RegExp(`^\\d{${length}}$`), () => m.code_invalid({ length })),
  );
}
