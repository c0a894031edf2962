import type { OrderView } from "@hamper/domain/orders/order-view";
import type { PaymentMethod } from "@hamper/domain/payments/methods";
import { describeEntry, type EntryView, paymentMethodLabels } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";

/** A channel's money goes by the channel's name. */
export function describeForOrder(entry: EntryView, { channel }: OrderView): string {
  if (entry.method !== "channel" || entry.mark || !channel) return describeEntry(entry);
  return entry.kind === "refund" ? m.channel_refunded_by(channel) : m.channel_paid_to(channel);
}

export function methodOptions<Method extends PaymentMethod>(
  methods: readonly Method[],
  kind: EntryView["kind"],
  { channel }: OrderView,
): { value: Method; label: string }[] {
  const byChannel = kind === "refund" ? m.channel_refunded_by : m.channel_paid_to;
  return methods.map((value) => ({
    value,
    label: value === "channel" && channel ? byChannel(channel) : paymentMethodLabels[value](),
  }));
}
