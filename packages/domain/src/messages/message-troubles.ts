import { m } from "@hamper/messages";
import type { Channel } from "./channels.ts";
import type { ServiceProblem } from "./problems.ts";

/** Why a channel stopped and how to mend it, in the owner's words. The keys are stored. */
export const messageTroubles = {
  no_public_url: m.msg_trouble_no_public_url,
  text_capped: m.msg_trouble_text_capped,
  text_throttled: m.msg_trouble_text_throttled,
  text_unavailable: m.msg_trouble_text_unavailable,
  text_credentials: m.msg_trouble_text_credentials,
  text_sender: m.msg_trouble_text_sender,
  text_route: m.msg_trouble_text_route,
  text_account: m.msg_trouble_text_account,
  text_template: m.msg_trouble_text_template,
  text_filtered: m.msg_trouble_text_filtered,
  text_refused: m.msg_trouble_text_refused,
  mail_unavailable: m.msg_trouble_mail_unavailable,
  mail_credentials: m.msg_trouble_mail_credentials,
  mail_sender: m.msg_trouble_mail_sender,
  mail_relay: m.msg_trouble_mail_relay,
  mail_sign_in: m.msg_trouble_mail_sign_in,
  mail_tls: m.msg_trouble_mail_tls,
  mail_refused: m.msg_trouble_mail_refused,
} satisfies Record<string, () => string>;

type MessageTrouble = keyof typeof messageTroubles;
type Troubles = Partial<Record<ServiceProblem, MessageTrouble>>;

const textTroubles: Troubles = {
  throttled: "text_throttled",
  unavailable: "text_unavailable",
  no_answer: "text_unavailable",
  credentials: "text_credentials",
  sender_refused: "text_sender",
  route_closed: "text_route",
  account_closed: "text_account",
  template_refused: "text_template",
  filtered: "text_filtered",
};

const mailTroubles: Troubles = {
  unavailable: "mail_unavailable",
  credentials: "mail_credentials",
  sender_refused: "mail_sender",
  relay_refused: "mail_relay",
  sign_in_required: "mail_sign_in",
  tls: "mail_tls",
};

export function troubleOf(channel: Channel, problem: ServiceProblem): MessageTrouble {
  return channel === "email"
    ? (mailTroubles[problem] ?? "mail_refused")
    : (textTroubles[problem] ?? "text_refused");
}
