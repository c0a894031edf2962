import type { OrderView } from "@hamper/domain/orders/order-view";
import { describeDay } from "@hamper/domain/time/describe-time";
import { PhoneNumber } from "@hamper/ui/phone-number";
import type { ReactNode } from "react";
import { customerName } from "../../components/orders/cells.tsx";
import { ChannelLine } from "../../components/orders/channel-line.tsx";
import { StatusBadge } from "../../components/orders/status-badge.tsx";

type Props = { id: string; order: OrderView; active: boolean; onOpen: () => void };

export function FoundOrder({ id, order, active, onOpen }: Props): ReactNode {
  return (
    <button
      type="button"
      id={id}
      role="option"
      tabIndex={-1}
      aria-selected={active}
      ref={(element) => {
        if (active) element?.scrollIntoView({ block: "nearest" });
      }}
      onClick={onOpen}
      className="flex w-full items-center gap-3 rounded-sm px-3 py-2 text-start hover:bg-canvas aria-selected:bg-brand-soft aria-selected:outline aria-selected:outline-brand-text aria-selected:-outline-offset-1"
    >
      <span className="grid min-w-0 flex-1">
        <span className="flex min-w-0 gap-2">
          <bdi className="whitespace-nowrap font-medium tabular-nums">{order.ref_no}</bdi>
          {order.ticket && <bdi className="truncate text-muted">#{order.ticket}</bdi>}
          <bdi className="truncate">{customerName(order)}</bdi>
          <ChannelLine order={order} className="truncate text-muted" />
        </span>
        <span className="truncate text-muted text-xs">
          <PhoneNumber e164={order.customer_phone} /> · {describeDay(order.pickup_date, new Date())}
        </span>
      </span>
      <StatusBadge status={order.status} />
    </button>
  );
}
