import { m } from "@hamper/messages";
import type { NamedChannel } from "../channels/channel.ts";
import { Refusal } from "../refusal.ts";
import { inPersonMethods, type PaymentMethod, type RecordedMethod, recordedMethods } from "./methods.ts";

type OfChannel = { channel?: NamedChannel | null };

/** The ways in which somebody can record that this order was paid. */
export function methodsFor(order: OfChannel): readonly RecordedMethod[] {
  return order.channel ? recordedMethods : inPersonMethods;
}

export function checkMethodFits(order: OfChannel, method: PaymentMethod | null | undefined): void {
  if (method === "channel" && !order.channel)
    throw new Refusal("conflict", m.channel_method_needs_channel(), "method");
}

/** Money counts in the account of its order's channel, so moving it would make one firm owe what another took. */
export function checkSameChannel(from: OfChannel, to: OfChannel, method: PaymentMethod | undefined): void {
  if (method === "channel" && from.channel && to.channel && from.channel.id !== to.channel.id)
    throw new Refusal("conflict", m.channel_money_stays({ name: from.channel.name }), "orderId");
}

/** A channel cannot know what the laundry's own till or terminal took. */
export function checkOwnMoney(caller: OfChannel, method: PaymentMethod | null): void {
  if (caller.channel && method !== "channel") throw new Refusal("invalid", m.channel_method_only(), "method");
}
