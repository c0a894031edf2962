import { type Channel, channels } from "@hamper/domain/messages/channels";
import { smsBody } from "@hamper/domain/messages/sms";
import type { Language } from "@hamper/domain/messages/wording";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Config } from "../../platform/config/config.ts";
import { reportUrl } from "../../platform/http/twilio-reports.ts";
import type { SendFailure } from "../../platform/providers/send-failure.ts";
import { sendMail } from "../../platform/providers/smtp.ts";
import { sendText } from "../../platform/providers/twilio.ts";
import { type Letter, letterHtml, letterText } from "./letter.ts";

/** A message that is ready for any channel: an email is its letter, and a text is its sentence. */
export type Outgoing = { to: string; language: Language; sentence: string; link: string; letter: Letter };

type Envelope = { id: string; channel: Channel; reportPath?: string };

export function connectedChannels({ smtp, twilio }: Config): Channel[] {
  const accounts = { email: smtp, sms: twilio, whatsapp: twilio?.whatsapp };
  return channels.filter((channel) => accounts[channel]);
}

/** Hands a message to the provider of a connected channel. */
export function dispatch(
  config: Config,
  { settings }: Partner,
  { id, channel, reportPath }: Envelope,
  { to, language, sentence, link, letter }: Outgoing,
): Promise<SendFailure | null> {
  const { smtp, twilio } = config;
  const statusCallback = reportPath && reportUrl(config, reportPath);
  if (channel === "email" && smtp) {
    return sendMail(smtp, id, {
      to,
      senderName: settings.name,
      replyTo: settings.bookingEmail || undefined,
      subject: letter.subject,
      text: letterText(letter),
      html: letterHtml(letter, settings, language),
      attachments: letter.attachments,
    });
  }
  if (channel === "sms" && twilio)
    return sendText(twilio, {
      to,
      statusCallback,
      channel,
      body: smsBody(settings.name, sentence, language),
    });
  if (channel === "whatsapp" && twilio) {
    const variables = [settings.name, sentence, link];
    return sendText(twilio, { to, statusCallback, channel, template: "order", ...language, variables });
  }
  throw new Error(`${channel} is not connected`);
}
