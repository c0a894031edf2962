import type { OrderView } from "@hamper/domain/orders/order-view";
import type { ReactNode } from "react";

type Props = { order: Pick<OrderView, "channel" | "external_id">; className: string };

/** Whose order it is, and what they call it. */
export function ChannelLine({ order: { channel, external_id }, className }: Props): ReactNode {
  if (!channel && !external_id) return null;
  return (
    <span className={className}>
      <bdi>{channel?.name}</bdi>
      {channel && external_id && " · "}
      <bdi>{external_id}</bdi>
    </span>
  );
}
