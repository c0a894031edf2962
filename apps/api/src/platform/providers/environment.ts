import type { Locale } from "@hamper/messages/runtime";
import * as v from "valibot";

const templateSid = v.optional(
  v.pipe(v.string(), v.startsWith("HX", "Please give a Content SID, from HX on")),
);

export const ProviderEnvironment = v.object({
  TWILIO_ACCOUNT_SID: v.optional(v.string()),
  TWILIO_AUTH_TOKEN: v.optional(v.string()),
  TWILIO_SMS_FROM: v.optional(v.string()),
  TWILIO_WHATSAPP_FROM: v.optional(
    v.pipe(v.string(), v.regex(/^\+\d{8,15}$/, "Please give a number such as +971501234567")),
  ),
  TWILIO_WHATSAPP_CODE_TEMPLATE: templateSid,
  TWILIO_WHATSAPP_ORDER_TEMPLATE: templateSid,
  TWILIO_WHATSAPP_CODE_TEMPLATE_AR: templateSid,
  TWILIO_WHATSAPP_ORDER_TEMPLATE_AR: templateSid,
  TWILIO_API_URL: v.optional(v.pipe(v.string(), v.url()), "https://api.twilio.com"),
  STRIPE_API_URL: v.optional(v.pipe(v.string(), v.url()), "https://api.stripe.com"),
  SMTP_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (url) => /^smtps?:\/\/[^/?#]+\/?$/.test(url) && !/%(?![\da-f]{2})/i.test(url) && URL.canParse(url),
        "Please give an address such as smtp://user:password@mail.example.com:587, percent-encoding the password",
      ),
    ),
  ),
  SMTP_FROM: v.optional(
    v.pipe(v.string(), v.rfcEmail("Please give a bare address, such as orders@example.com")),
  ),
});
type Environment = v.InferOutput<typeof ProviderEnvironment>;

export type TwilioAccount = {
  apiUrl: string;
  accountSid: string;
  authToken: string;
  smsFrom: string;
  /** A template is approved in one language. */
  whatsapp: { from: string; templates: Record<"code" | "order", Record<Locale, string>> } | null;
};

export type SmtpAccount = {
  host: string;
  port: number;
  /** TLS from the first byte, rather than STARTTLS. */
  secure: boolean;
  credentials: { user: string; pass: string } | null;
  from: string;
};

export type Providers = { twilio: TwilioAccount | null; smtp: SmtpAccount | null; stripeApiUrl: string };

export function providersOf(environment: Environment): Providers {
  return {
    twilio: twilioOf(environment),
    smtp: smtpOf(environment),
    stripeApiUrl: environment.STRIPE_API_URL,
  };
}

function twilioOf(environment: Environment): TwilioAccount | null {
  const sms = together(environment, "TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_SMS_FROM");
  const whatsapp = together(
    environment,
    "TWILIO_WHATSAPP_FROM",
    "TWILIO_WHATSAPP_CODE_TEMPLATE",
    "TWILIO_WHATSAPP_ORDER_TEMPLATE",
  );
  if (whatsapp && !sms)
    throw new Error("WhatsApp needs TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_SMS_FROM");
  return (
    sms && {
      apiUrl: environment.TWILIO_API_URL,
      accountSid: sms.TWILIO_ACCOUNT_SID,
      authToken: sms.TWILIO_AUTH_TOKEN,
      smsFrom: sms.TWILIO_SMS_FROM,
      whatsapp: whatsapp && {
        from: whatsapp.TWILIO_WHATSAPP_FROM,
        templates: {
          code: byLanguage(
            whatsapp.TWILIO_WHATSAPP_CODE_TEMPLATE,
            environment.TWILIO_WHATSAPP_CODE_TEMPLATE_AR,
          ),
          order: byLanguage(
            whatsapp.TWILIO_WHATSAPP_ORDER_TEMPLATE,
            environment.TWILIO_WHATSAPP_ORDER_TEMPLATE_AR,
          ),
        },
      },
    }
  );
}

function byLanguage(en: string, ar = en): Record<Locale, string> {
  return { en, ar };
}

function smtpOf(environment: Environment): SmtpAccount | null {
  const given = together(environment, "SMTP_URL", "SMTP_FROM");
  if (!given) return null;
  const { protocol, hostname, port, username, password } = new URL(given.SMTP_URL);
  const secure = protocol === "smtps:" || port === "465";
  return {
    host: hostname,
    port: Number(port || (secure ? 465 : 587)),
    secure,
    credentials: username ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) } : null,
    from: given.SMTP_FROM,
  };
}

/** Settings that make sense only as a set: all of them, or none. */
function together<Name extends keyof Environment>(
  environment: Environment,
  ...names: Name[]
): Record<Name, string> | null {
  const missing = names.filter((name) => !environment[name]);
  if (missing.length === names.length) return null;
  if (missing.length > 0) throw new Error(`${missing.join(", ")}: Please set ${names.join(", ")} together`);
  return environment as Record<Name, string>;
}
