import { formatList } from "@hamper/domain/language/format-list";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { describeDay, describeInstant, describeWindow } from "@hamper/domain/time/describe-time";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { Phone } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../button.tsx";
import { TwoLines } from "../table/two-lines.tsx";
import { ChannelLine } from "./channel-line.tsx";
import { OrderLink } from "./order-link.tsx";
import { CompactOrderMarks } from "./order-marks.tsx";

type Customer = Pick<OrderView, "customer_first_name" | "customer_last_name" | "customer_phone">;

export function customerName(order: Customer): string {
  return `${order.customer_first_name} ${order.customer_last_name}`.trim();
}

export function ReferenceCell({ order }: { order: OrderView }): ReactNode {
  return (
    <>
      <OrderLink order={order} />
      {order.ticket && (
        <div className="wrap-anywhere font-normal text-muted text-xs">
          {m.switch_old_ticket({ ticket: `\u2068${order.ticket}\u2069` })}
        </div>
      )}
      <ChannelLine order={order} className="wrap-anywhere block md:max-w-40 font-normal text-muted text-xs" />
      <CompactOrderMarks order={order} />
    </>
  );
}

export function CustomerCell({ order }: { order: Customer }): ReactNode {
  return (
    <TwoLines first={<bdi>{customerName(order)}</bdi>} second={<PhoneNumber e164={order.customer_phone} />} />
  );
}

export function CallLink({ order }: { order: Customer }): ReactNode {
  if (!order.customer_phone) return null;
  return (
    <IconButton asChild size="sm" icon={Phone} label={m.jobs_call({ name: customerName(order) })}>
      {/* biome-ignore lint/a11y/useAnchorContent: the button gives it an icon and a label. */}
      <a href={`tel:${order.customer_phone}`} />
    </IconButton>
  );
}

export function ServicesCell({ services }: { services: { name: string }[] }): ReactNode {
  const names = formatList(services.map(({ name }) => name));
  return (
    <span className="wrap-anywhere line-clamp-2 @max-[56rem]:line-clamp-none" title={names}>
      <bdi>{names}</bdi>
    </span>
  );
}

/** A booking kept in the browser may hold its date in words, which are shown as they are. */
export function SlotCell({
  date,
  time,
  evening,
}: {
  date: string;
  time: string;
  evening?: string;
}): ReactNode {
  return (
    <div className="flex in-data-folded:flex-row! flex-wrap items-baseline gap-x-2 whitespace-nowrap md:flex-col">
      <span>{isRealDate(date) ? describeDay(date, new Date(), evening) : date}</span>
      <span className="text-muted md:text-xs">{describeWindow(time)}</span>
    </div>
  );
}

export function Amount({ aed }: { aed: number }): ReactNode {
  return <span className="whitespace-nowrap tabular-nums">{formatAed(toFils(aed))}</span>;
}

export function Instant({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} className="whitespace-nowrap tabular-nums">
      {describeInstant(new Date(at), new Date())}
    </time>
  );
}
