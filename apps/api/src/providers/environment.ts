import * as v from "valibot";

export const ProviderEnvironment = v.object({
  TWILIO_ACCOUNT_SID: v.optional(v.string()),
  TWILIO_AUTH_TOKEN: v.optional(v.string()),
  TWILIO_SMS_FROM: v.optional(v.string()),
  TWILIO_API_URL: v.optional(v.pipe(v.string(), v.url()), "https://api.twilio.com"),
});

export type TwilioAccount = { apiUrl: string; accountSid: string; authToken: string; smsFrom: string };

export type Providers = { twilio: TwilioAccount | null };

export function providersOf(environment: v.InferOutput<typeof ProviderEnvironment>): Providers {
  const {
    TWILIO_ACCOUNT_SID: accountSid,
    TWILIO_AUTH_TOKEN: authToken,
    TWILIO_SMS_FROM: smsFrom,
  } = environment;
  if (!accountSid && !authToken && !smsFrom) return { twilio: null };
  if (!accountSid || !authToken || !smsFrom) {
    throw new Error("Twilio needs TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_SMS_FROM together");
  }
  return { twilio: { apiUrl: environment.TWILIO_API_URL, accountSid, authToken, smsFrom } };
}
