import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";

/** What a customer may be told, in the order in which it usually happens. */
export const orderMessageKinds = [
  "received",
  "quote",
  "accepted",
  "rescheduled",
  "reminder",
  "pickup_on_the_way",
  "approval",
  "ready",
  "delivery_on_the_way",
  "missed",
  "delivered",
  "payment_needed",
  "cancelled",
  "chat",
] as const;
export type OrderMessageKind = (typeof orderMessageKinds)[number];

/** These ask the customer to do something on their order page. */
export const pageKinds = ["quote", "approval", "payment_needed", "chat"] as const;
export type PageKind = (typeof pageKinds)[number];

export function isPageKind(kind: string): kind is PageKind {
  return pageKinds.some((each) => each === kind);
}

/** A correction goes wherever the mistaken message went, and a new link wherever it can: a partner chooses no channels. */
export type SpokenKind = OrderMessageKind | "correction" | "new_link";

/** A document that no other message carries goes by email alone, and so does all that staff hear. */
export const messageKinds = [
  ...orderMessageKinds,
  "correction",
  "new_link",
  "document",
  "new_booking",
  "invitation",
  "reset",
] as const;
export type MessageKind = (typeof messageKinds)[number];

type Label = (inputs?: object, options?: { locale?: Locale }) => string;

export const messageKindLabels: Record<MessageKind, Label> = {
  received: m.msg_kind_received,
  quote: m.msg_kind_quote,
  accepted: m.msg_kind_accepted,
  rescheduled: m.msg_kind_rescheduled,
  reminder: m.msg_kind_reminder,
  pickup_on_the_way: m.msg_kind_pickup_on_the_way,
  approval: m.msg_kind_approval,
  payment_needed: m.msg_kind_payment_needed,
  ready: m.msg_kind_ready,
  delivery_on_the_way: m.msg_kind_delivery_on_the_way,
  missed: m.msg_kind_missed,
  delivered: m.msg_kind_delivered,
  cancelled: m.msg_kind_cancelled,
  chat: m.msg_kind_chat,
  correction: m.msg_kind_correction,
  new_link: m.msg_kind_new_link,
  document: m.msg_kind_document,
  new_booking: m.msg_kind_new_booking,
  invitation: m.msg_kind_invitation,
  reset: m.msg_kind_reset,
};
