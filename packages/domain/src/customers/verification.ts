import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "../input/digits.ts";
import { Mobile } from "./contact.ts";

export const codeLength = 4;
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

export const CodeAnswer = v.variant("outcome", [
  v.object({
    /** "waiting": a code went out less than a minute ago, and still works. */
    outcome: v.picklist(["sent", "waiting"]),
    channel: v.picklist(codeChannels),
    channels: v.array(v.picklist(codeChannels)),
    resendInSeconds: v.number(),
    testCode: v.optional(v.string()),
  }),
  // No code is needed, or none could be sent: book with this token, as Unverified.
  v.object({ outcome: v.literal("skipped"), verificationToken: v.optional(v.string()) }),
]);
export type CodeAnswer = v.InferOutput<typeof CodeAnswer>;

export const CodeGuess = v.object({
  phoneNumber: Mobile,
  code: v.pipe(
    v.string(),
    v.transform(plainDigits),
    v.regex(/^\d{4}$/, () => m.code_invalid({ length: codeLength })),
  ),
});
export type CodeGuess = v.InferOutput<typeof CodeGuess>;

export const VerifiedPhone = v.object({ verificationToken: v.string() });
export type VerifiedPhone = v.InferOutput<typeof VerifiedPhone>;
