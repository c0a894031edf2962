import { randomUUID } from "node:crypto";
import { describeReason } from "@hamper/domain/messages/fates";
import type { TestMessage } from "@hamper/domain/messages/message";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import type { Installation } from "../installation.ts";
import { type Partner, pageUrl } from "../partners/partner.ts";
import { spend } from "../rate-limits/spend.ts";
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
  await spend(installation, testsPerPartner, partner.id);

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
  const failure = await dispatch(config, partner, { id: randomUUID(), channel }, outgoing);
  if (!failure) return;
  const words = describeReason(failure.problem, failure.code);
  throw failure.problem === "bad_recipient"
    ? new Refusal("invalid", words, "to")
    : new Refusal("conflict", words);
}
