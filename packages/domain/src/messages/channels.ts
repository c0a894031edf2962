import { m } from "@hamper/messages";
import * as v from "valibot";
import type { Contact } from "../customers/contact.ts";
import { readMobile } from "../customers/phone.ts";
import { listOf } from "../input/fields.ts";
import { type OrderMessageKind, orderMessageKinds } from "./kinds.ts";

export const channels = ["email", "sms", "whatsapp"] as const;
export type Channel = (typeof channels)[number];

export const channelLabels: Record<Channel, () => string> = {
  email: m.email,
  sms: m.booking_sms,
  whatsapp: m.booking_whatsapp,
};

/** A partner's choice. A message that a change leaves out is stored with its default channels. */
export const MessageChannels = v.record(
  v.picklist(orderMessageKinds),
  listOf(v.picklist(channels), channels.length),
);
export type MessageChannels = v.InferOutput<typeof MessageChannels>;

/** Texts cost money, so at first they carry only what cannot wait for an inbox. */
export const defaultChannels: Record<OrderMessageKind, Channel[]> = {
  received: ["email"],
  quote: ["email", "sms"],
  accepted: ["email"],
  rescheduled: ["email"],
  reminder: ["email"],
  pickup_on_the_way: ["sms"],
  approval: ["email", "sms"],
  ready: ["email"],
  delivery_on_the_way: ["sms"],
  missed: ["email", "sms"],
  delivered: ["email"],
  payment_needed: ["email", "sms"],
  cancelled: ["email", "sms"],
  chat: ["email"],
};

export function channelsFor(choice: MessageChannels, kind: OrderMessageKind): Channel[] {
  return channels.filter((channel) => choice[kind]?.includes(channel));
}

/** Most documents go with "Delivered", so its email is the switch for those that need one of their own. */
export function emailsDocuments(choice: MessageChannels): boolean {
  return channelsFor(choice, "delivered").includes("email");
}

export function choosesWhatsapp(choice: MessageChannels): boolean {
  return Object.values(choice).some((chosen) => chosen?.includes("whatsapp"));
}

/** For a customer who cannot be sent WhatsApp, one SMS takes its place. */
export function withoutWhatsapp(chosen: Channel[]): Channel[] {
  return [...new Set(chosen.map((channel) => (channel === "whatsapp" ? "sms" : channel)))];
}

/** The office may have taken a landline, or no email. */
export function addressOn(channel: Channel, { email, phoneNumber }: Contact): string | null {
  return channel === "email" ? email || null : readMobile(phoneNumber);
}
