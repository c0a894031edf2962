import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";
import { formatAed } from "../money/fils.ts";
import { type Order, referenceOf } from "../orders/order.ts";
import { balanceDueFils, orderTotals } from "../pricing/order-totals.ts";
import { describeDate } from "../scheduling/describe-time.ts";
import { type Slot, windowText } from "../scheduling/slot.ts";
import type { OrderMessageKind } from "./kinds.ts";

export type Language = { locale: Locale };

type Facts = { reference: string; pickup: string; delivery: string; amount: string };

const sentences: Record<OrderMessageKind, (facts: Facts, language: Language) => string> = {
  received: m.msg_say_received,
  quote: m.msg_say_quote,
  accepted: m.msg_say_accepted,
  rescheduled: m.msg_say_rescheduled,
  reminder: m.msg_say_reminder,
  pickup_on_the_way: m.msg_say_pickup_on_the_way,
  approval: m.msg_say_approval,
  payment_needed: m.msg_say_payment_needed,
  ready: m.msg_say_ready,
  delivery_on_the_way: m.msg_say_delivery_on_the_way,
  missed: m.msg_say_missed,
  delivered: m.msg_say_delivered,
  cancelled: m.msg_say_cancelled,
  chat: m.msg_say_chat,
};

/** What every channel says. It holds no link and nothing personal, so it can go by SMS and be kept. */
export function sentenceFor(kind: OrderMessageKind, order: Order & { number: number }): string {
  const language = { locale: order.locale };
  const say =
    kind === "rescheduled" && order.pickup.outcome ? m.msg_say_delivery_rescheduled : sentences[kind];
  const facts = {
    reference: referenceOf(order.number),
    pickup: slotInWords(order.pickup, language),
    delivery: slotInWords(order.delivery, language),
    amount: formatAed(amountFor(kind, order), language),
  };
  return say(facts, language);
}

function amountFor(kind: OrderMessageKind, order: Order): number {
  if (kind === "quote") return order.quote?.amountFils ?? 0;
  return kind === "approval" ? orderTotals(order).totalFils : balanceDueFils(order);
}

/** Never "Tomorrow", which a message outlives, and never an en dash, which doubles the price of an SMS. */
export function slotInWords(slot: Slot, language: Language): string {
  return m.msg_slot({ date: describeDate(slot.date, language), time: windowText(slot) }, language);
}

/** The UAE's networks drop an SMS with a link or a phone number, even one that is part of a laundry's name. */
export function smsBody(laundryName: string, sentence: string, language: Language): string {
  const laundry = laundryName
    .replace(/\w+:\/\/|www\.|\+?\p{Nd}([\s()-]*\p{Nd}){5,}/giu, "")
    .replace(/\.(?=\S)/g, " ")
    .replace(/\s+/g, " ")
    .trim();
  return laundry ? m.msg_sms({ laundry, sentence }, language) : sentence;
}
