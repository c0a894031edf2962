import { fullName } from "@hamper/domain/customers/full-name";
import type { Language } from "@hamper/domain/messages/wording";
import { referenceOf } from "@hamper/domain/orders/order";
import { clockText } from "@hamper/domain/time/clock";
import { describeDate } from "@hamper/domain/time/describe-time";
import { dubaiDate, dubaiMinute } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Person } from "../../identity/people/tables.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Letter } from "./letter.ts";
import { orderFacts } from "./order-message.ts";

export function newBookingLetter(order: StoredOrder, url: string, language: Language): Letter {
  const reference = referenceOf(order.number);
  return {
    subject: m.msg_mail_subject({ title: m.msg_kind_new_booking({}, language), reference }, language),
    paragraphs: [m.msg_mail_new_booking({ name: fullName(order.contact), reference }, language)],
    facts: orderFacts(order, language),
    button: { label: m.msg_mail_open_order({}, language), url },
    smallPrint: [m.msg_mail_new_booking_footer({}, language)],
  };
}

export function accessLetter(
  { settings: { name: laundry } }: Partner,
  person: Person,
  { purpose, url, expiresAt }: { purpose: "invitation" | "reset"; url: string; expiresAt: Date },
  language: Language,
): Letter {
  const [subject, sentence] =
    purpose === "invitation"
      ? [m.msg_mail_invitation_subject, m.msg_mail_invitation]
      : [m.msg_mail_reset_subject, m.msg_mail_reset];
  const expiry = {
    date: describeDate(dubaiDate(expiresAt), language),
    time: clockText(dubaiMinute(expiresAt)),
  };
  return {
    subject: subject({ laundry }, language),
    paragraphs: [m.msg_mail_greeting({ name: person.firstName }, language), sentence({ laundry }, language)],
    button: { label: m.msg_mail_choose_password({}, language), url },
    smallPrint: [m.msg_mail_link_footer({ until: m.msg_slot(expiry, language) }, language)],
  };
}
