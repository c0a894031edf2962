import { randomUUID } from "node:crypto";
import type { Channel } from "@hamper/domain/messages/channels";
import type { TestMessage } from "@hamper/domain/messages/message";
import { describeReason } from "@hamper/domain/messages/message-status";
import { messageTroubles, troubleOf } from "@hamper/domain/messages/message-troubles";
import { isServiceProblem } from "@hamper/domain/messages/problems";
import { Refusal } from "@hamper/domain/refusal";
import { urlOf } from "@hamper/domain/routes/url-of";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import { type Partner, pageUrl } from "../../identity/partners/partner.ts";
import { reportSend } from "../../identity/service-reports/report-send.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { SendFailure } from "../../platform/providers/send-failure.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { connectedChannels, dispatch } from "./dispatch.ts";

const testsPerPartner = { name: "test messages", uses: 10, minutes: 60 };

/** Sends inline, so that the provider's answer reaches whoever is setting it up. */
export async function sendTest(
  installation: Installation,
  partner: Partner,
  { channel, to }: TestMessage,
): Promise<void> {
  const { config } = installation;
  if (!connectedChannels(config).includes(channel))
    throw new Refusal("conflict", m.msg_withheld_not_connected());
  // Its template holds a link.
  if (channel === "whatsapp" && config.trial) throw new Refusal("conflict", messageTroubles.no_public_url());
  await countAgainstLimit(installation, testsPerPartner, partner.id);

  const sentence = m.msg_say_test();
  const letter = {
    subject: m.msg_mail_test_subject({ laundry: partner.settings.name }),
    paragraphs: [sentence],
  };
  const outgoing = {
    to,
    language: { locale: getLocale() },
    sentence,
    link: pageUrl(config, partner, "/"),
    letter,
  };
  const reportPath =
    channel === "email"
      ? undefined
      : urlOf("POST /api/message-tests/:partnerId/:channel/status", {
          params: { partnerId: partner.id, channel },
        });
  const envelope = { id: randomUUID(), channel, reportPath };
  const failure = await dispatch(config, partner, envelope, outgoing);
  await reportSend(installation, { partnerId: partner.id, channel }, failure);
  if (failure) throw refusalAfter(channel, failure);
}

function refusalAfter(channel: Channel, { problem, code }: SendFailure): Refusal {
  if (!isServiceProblem(problem)) return new Refusal("invalid", describeReason(problem, code), "to");
  const reason = messageTroubles[troubleOf(channel, problem)]();
  return new Refusal("conflict", code ? m.msg_reason_with_code({ reason, code }) : reason);
}
