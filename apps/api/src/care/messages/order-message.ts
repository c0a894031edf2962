import { formatAddress } from "@hamper/domain/addresses/address";
import { describeItems, describeLine, lineView } from "@hamper/domain/billing/line-view";
import { speedOf, surchargePercent } from "@hamper/domain/catalogue/speed";
import { speedLabels } from "@hamper/domain/catalogue/speed-labels";
import { formatList } from "@hamper/domain/language/format-list";
import { nameIn } from "@hamper/domain/language/name-in";
import type { Channel } from "@hamper/domain/messages/channels";
import { type MessageKind, messageKindLabels, type SpokenKind } from "@hamper/domain/messages/kinds";
import { type Language, sentenceFor, slotInWords } from "@hamper/domain/messages/wording";
import { formatAed } from "@hamper/domain/money/fils";
import { linesOnShow, offeredLines } from "@hamper/domain/orders/accept-quote";
import { referenceOf } from "@hamper/domain/orders/order";
import type { BillLine } from "@hamper/domain/pricing/bill-line";
import { isCustomerCount } from "@hamper/domain/pricing/customer-count";
import { sumOfLines } from "@hamper/domain/pricing/totals";
import { m } from "@hamper/messages";
import type { Partner } from "../../identity/partners/partner.ts";
import { orderCalendar } from "../../orders/links/order-calendar.ts";
import { orderLink } from "../../orders/records/order-view.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Outgoing } from "./dispatch.ts";
import type { Letter } from "./letter.ts";

/** "Accepted" is the first that an Unverified order hears, so it repeats what "received" carries. */
const withPlans: MessageKind[] = ["received", "accepted", "rescheduled", "correction"];

const buttonLabels: Partial<Record<MessageKind, typeof m.msg_mail_view_order>> = {
  quote: m.msg_mail_answer_quote,
  approval: m.msg_mail_see_bill,
  payment_needed: m.msg_mail_pay,
  delivered: m.msg_mail_rate_order,
  chat: m.msg_mail_read_chat,
};

export function orderMessage(
  config: Config,
  partner: Partner,
  order: StoredOrder,
  { kind, channel, lacksLink }: { kind: SpokenKind | "document"; channel: Channel; lacksLink: boolean },
): Omit<Outgoing, "to"> {
  const language = { locale: order.locale };
  const reference = referenceOf(order.number);
  const sentence =
    kind === "document"
      ? m.msg_say_document({ reference }, language)
      : sentenceFor(kind, order, { channel, lacksLink, laundryName: partner.settings.name });
  const link = orderLink(config, order);
  const { helpPhone } = partner.settings;
  const letter: Letter = {
    subject: m.msg_mail_subject({ title: messageKindLabels[kind]({}, language), reference }, language),
    paragraphs: [
      m.msg_mail_greeting({ name: order.contact.firstName }, language),
      sentence,
      ...(kind === "quote" && order.quote?.note ? [order.quote.note] : []),
    ],
    button: { label: (buttonLabels[kind] ?? m.msg_mail_view_order)({}, language), url: link },
    smallPrint: [
      ...(helpPhone ? [m.msg_mail_help({ phone: helpPhone }, language)] : []),
      m.msg_mail_footer({}, language),
    ],
    ...(kind === "quote" && { facts: billFacts(offeredLines(order), language) }),
    ...(kind === "approval" && { facts: billFacts(order.lines, language) }),
    ...(withPlans.includes(kind) && {
      facts: orderFacts(order, language),
      attachments: [{ filename: `${reference}.ics`, content: orderCalendar(config, partner, order) }],
    }),
  };
  return { language, sentence, link, letter };
}

/** The bill that a customer is asked to agree to. */
function billFacts(lines: BillLine[], language: Language): [string, string][] {
  const facts = lines.map((line): [string, string] => [
    describeLine(lineView(line, language), language),
    line.amountFils === null ? m.bill_in_quote({}, language) : formatAed(line.amountFils, language),
  ]);
  return [...facts, [m.total({}, language), formatAed(sumOfLines(lines), language)]];
}

export function orderFacts(order: StoredOrder, language: Language): [string, string][] {
  const { address, deliveryAddress } = order;
  const lines = linesOnShow(order);
  const isOffer = lines !== order.lines;
  const totalLabel = isOffer ? m.quote_total_if_accepted : order.billed ? m.total : m.estimated_total;
  const speed = speedOf(order);
  const percentToCome = order.billed || isOffer ? 0 : surchargePercent(order);
  const fee = order.zone && lines.find(({ kind }) => kind === "delivery_fee")?.amountFils;
  const topUp = lines.find(({ kind }) => kind === "minimum_order")?.amountFils;
  const facts: [string, string][] = [
    [m.leg_pickup({}, language), slotInWords(order.pickup, language)],
    [m.leg_delivery({}, language), slotInWords(order.delivery, language)],
    [
      (deliveryAddress ? m.address_of_pickup : m.address)({}, language),
      address ? formatAddress(address) : "",
    ],
    [m.address_of_delivery({}, language), deliveryAddress ? formatAddress(deliveryAddress) : ""],
    [
      m.services({}, language),
      formatList(
        order.services.map((service) => nameIn(service, language.locale)),
        language.locale,
      ),
    ],
    [
      m.count_label({}, language),
      isCustomerCount(order.items)
        ? formatList(
            describeItems(
              lines.map((line) => lineView(line, language)),
              language,
            ),
            language.locale,
          )
        : "",
    ],
    [m.bill_minimum_order({}, language), topUp ? formatAed(topUp, language) : ""],
    [m.delivery_fee({}, language), fee ? formatAed(fee, language) : ""],
    [totalLabel({}, language), formatAed(sumOfLines(lines), language)],
  ];
  if (speed !== "standard" && percentToCome > 0) {
    const surcharge = m.booking_express_surcharge({ percent: percentToCome }, language);
    facts.push([speedLabels[speed]({}, language), surcharge]);
  }
  return facts.filter(([, value]) => value);
}
