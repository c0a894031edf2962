import * as v from "valibot";
import { Email, Mobile } from "../customers/contact.ts";
import { channels } from "./channels.ts";
import { messageKinds } from "./kinds.ts";
import { messageStatuses, reasons } from "./message-status.ts";
import { OptInChange } from "./whatsapp-opt-in.ts";

export const MessageView = v.object({
  id: v.string(),
  kind: v.picklist(messageKinds),
  channel: v.picklist(channels),
  order: v.nullable(v.object({ id: v.string(), reference: v.string() })),
  /** The name of the colleague who was emailed. Null for a message to the customer. */
  colleague: v.nullable(v.string()),
  sentence: v.nullable(v.string()),
  /** The documents that an email carries. */
  invoiceNumbers: v.array(v.string()),
  fate: v.picklist(messageStatuses),
  reason: v.nullable(v.picklist(reasons)),
  providerCode: v.nullable(v.string()),
  /** A WhatsApp message that goes by SMS too, or instead. */
  bySms: v.boolean(),
  at: v.string(),
});
export type MessageView = v.InferOutput<typeof MessageView>;

export const OrderMessages = v.object({
  stopped: v.boolean(),
  /** It was asked on this order's page, so correcting the order's email ends it. */
  stoppedHere: v.boolean(),
  canEmail: v.boolean(),
  messages: v.array(MessageView),
});
export type OrderMessages = v.InferOutput<typeof OrderMessages>;

export const MessagingStatus = v.object({
  connected: v.array(v.picklist(channels)),
  trial: v.boolean(),
  undelivered: v.array(MessageView),
});
export type MessagingStatus = v.InferOutput<typeof MessagingStatus>;

export const TestMessage = v.variant("channel", [
  v.object({ channel: v.literal("email"), to: Email }),
  v.object({ channel: v.picklist(["sms", "whatsapp"]), to: Mobile }),
]);
export type TestMessage = v.InferOutput<typeof TestMessage>;

export const MessageSwitchChange = v.object({ stopped: v.boolean() });

/** It covers all of a customer's orders, so an Unverified one has no say. */
export const MessageSwitch = v.object({
  ...MessageSwitchChange.entries,
  available: v.boolean(),
  /** Left out unless there is an opt-in to give or to withdraw. */
  whatsapp: v.optional(OptInChange),
});
export type MessageSwitch = v.InferOutput<typeof MessageSwitch>;
