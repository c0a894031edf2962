import { createTransport, type SendMailOptions } from "nodemailer";
import type { SmtpAccount } from "./environment.ts";
import type { SendFailure } from "./send-failure.ts";
import { type SmtpError, smtpFailure } from "./smtp-failure.ts";

export type Mail = Pick<SendMailOptions, "subject" | "text" | "html" | "replyTo" | "attachments"> & {
  to: string;
  senderName: string;
};

const timeouts = { dnsTimeout: 5000, connectionTimeout: 5000, greetingTimeout: 8000, socketTimeout: 15_000 };

/** Resolves to null once the server has taken the mail. Inboxes fold mails with the same `id` into one. */
export async function sendMail(
  { host, port, secure, credentials, from }: SmtpAccount,
  id: string,
  { to, senderName, ...content }: Mail,
): Promise<SendFailure | null> {
  // A password never crosses a network in the clear.
  const requireTLS = credentials !== null && !["localhost", "127.0.0.1"].includes(host);
  const transport = createTransport({
    host,
    port,
    secure,
    requireTLS,
    auth: credentials ?? undefined,
    ...timeouts,
  });
  try {
    await transport.sendMail({
      ...content,
      from: { name: senderName, address: from },
      to: { name: "", address: to },
      messageId: `<${id}@${from.split("@")[1]}>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return null;
  } catch (error) {
    return smtpFailure(error as SmtpError);
  }
}
