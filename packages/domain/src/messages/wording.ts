import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";
import { formatAed } from "../money/fils.ts";
import { offeredLines } from "../orders/accept-quote.ts";
import { balanceDueFils } from "../orders/balance.ts";
import { type Order, referenceOf } from "../orders/order.ts";
import { totalsOf } from "../pricing/totals.ts";
import { type Slot, windowText } from "../scheduling/slot.ts";
import { anyTime, describeDate, describeNight } from "../time/describe-time.ts";
import type { Channel } from "./channels.ts";
import { isPageKind, type PageKind, type SpokenKind } from "./kinds.ts";
import { fitsWithName } from "./sms.ts";

export type Language = { locale: Locale };

type Facts = { reference: string; pickup: string; delivery: string; deliveryDay: string; amount: string };
type Say = (facts: Facts, language: Language) => string;
type Wording = [full: Say, brief: Say];
type NumberedOrder = Order & { number: number };

const wordings: Record<SpokenKind, Wording> = {
  received: [m.msg_say_received, m.msg_brief_received],
  quote: [m.msg_say_quote, m.msg_brief_quote],
  accepted: [m.msg_say_accepted, m.msg_brief_accepted],
  rescheduled: [m.msg_say_rescheduled, m.msg_brief_rescheduled],
  reminder: [m.msg_say_reminder, m.msg_brief_reminder],
  pickup_on_the_way: [m.msg_say_pickup_on_the_way, m.msg_brief_pickup_on_the_way],
  approval: [m.msg_say_approval, m.msg_brief_approval],
  payment_needed: [m.msg_say_payment_needed, m.msg_brief_payment_needed],
  ready: [m.msg_say_ready, m.msg_brief_ready],
  delivery_on_the_way: [m.msg_say_delivery_on_the_way, m.msg_brief_delivery_on_the_way],
  missed: [m.msg_say_missed, m.msg_brief_missed],
  delivered: [m.msg_say_delivered, m.msg_say_delivered],
  cancelled: [m.msg_say_cancelled, m.msg_say_cancelled],
  chat: [m.msg_say_chat, m.msg_brief_chat],
  new_link: [m.msg_say_new_link, m.msg_say_new_link],
  correction: [m.msg_say_correction, m.msg_brief_correction],
};

const afterPickup: Partial<Record<SpokenKind, Wording>> = {
  rescheduled: [m.msg_say_delivery_rescheduled, m.msg_brief_delivery_rescheduled],
  correction: [m.msg_say_delivery_correction, m.msg_brief_delivery_correction],
};

const atTheShop: Partial<Record<SpokenKind, Wording>> = {
  ready: [m.switch_say_ready, m.switch_brief_ready],
  delivered: [m.switch_say_collected, m.switch_say_collected],
  correction: [m.switch_say_correction, m.switch_brief_correction],
};

const withoutPage: Record<PageKind, Wording> = {
  quote: [m.msg_call_quote, m.msg_brief_call_quote],
  approval: [m.msg_call_approval, m.msg_brief_call_approval],
  payment_needed: [m.msg_call_payment_needed, m.msg_brief_call_payment_needed],
  chat: [m.msg_call_chat, m.msg_brief_call_chat],
};

/** `lacksLink` is for a customer who has no way to their order page. Every channel but SMS brings the link along. */
type Delivery = { channel: Channel; laundryName: string; lacksLink?: boolean };

/**
 * What a message says. It holds no link and nothing personal, so it can go by SMS and be kept.
 * An SMS that would take a second segment says it briefly.
 */
export function sentenceFor(
  kind: SpokenKind,
  order: NumberedOrder,
  { channel, laundryName, lacksLink }: Delivery,
): string {
  const language = { locale: order.locale };
  const [full, brief] =
    lacksLink && channel === "sms" && isPageKind(kind)
      ? withoutPage[kind]
      : (order.delivery.mode === "counter" && atTheShop[kind]) ||
        (order.pickup.outcome && afterPickup[kind]) ||
        wordings[kind];
  const sentence = full(factsOf(kind, order, slotInWords), language);
  return channel !== "sms" || fitsWithName(laundryName, sentence, language)
    ? sentence
    : brief(factsOf(kind, order, slotInFigures), language);
}

function factsOf(kind: SpokenKind, order: NumberedOrder, describe: typeof slotInWords): Facts {
  const language = { locale: order.locale };
  return {
    reference: referenceOf(order.number),
    pickup: describe(order.pickup, language),
    delivery: describe(order.delivery, language),
    deliveryDay: dayInFigures(order.delivery),
    amount: formatAed(amountFor(kind, order), language),
  };
}

function amountFor(kind: SpokenKind, order: Order): number {
  if (kind === "quote") return totalsOf(offeredLines(order)).totalFils;
  return kind === "approval" ? totalsOf(order.lines).totalFils : balanceDueFils(order);
}

/** Never "Tomorrow", which a message outlives, and never an en dash, which doubles the price of an SMS. */
export function slotInWords(slot: Slot, language: Language): string {
  if (windowText(slot) === anyTime) return describeDate(slot.date, language);
  const date = slot.evening
    ? describeNight(slot.date, slot.evening, language)
    : describeDate(slot.date, language);
  return m.msg_slot({ date, time: windowText(slot) }, language);
}

function slotInFigures(slot: Slot): string {
  if (windowText(slot) === anyTime) return dayInFigures(slot);
  return `${dayInFigures(slot)} ${windowText(slot)}`;
}

/** "12/1" is 12 January. */
function dayInFigures({ date }: Slot): string {
  return `${Number(date.slice(8))}/${Number(date.slice(5, 7))}`;
}
