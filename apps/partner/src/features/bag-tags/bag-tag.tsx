import { formatList } from "@hamper/domain/language/format-list";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { describeDate, describeNight, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { QrCode } from "@hamper/ui/qr-code";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { customerName } from "../../components/orders/cells.tsx";

type Props = { order: OrderView; bag: number; bags: number };

/** A tag travels outside the laundry, so its code leads to the dashboard's sign-in and never to the order link. */
export function BagTag({ order, bag, bags }: Props): ReactNode {
  const { partner } = useAccount();
  const staffUrl = new URL(`/partner/orders/${order.id}`, order.order_link).href;
  const { delivery_date: date, delivery_evening: evening } = order;
  const dueDay = evening ? describeNight(date, evening) : describeDate(date);
  const marks = [
    order.practice && m.practice(),
    order.priority === "urgent" && m.urgent(),
    order.express && m.express(),
    order.same_day && m.same_day(),
  ];
  return (
    <li className="grid w-[90mm] max-w-full break-inside-avoid gap-1 rounded-sm border border-line-strong p-[3mm]">
      <div className="flex justify-between gap-2 text-xs">
        <bdi className="wrap-anywhere">{partner.name}</bdi>
        <span className="whitespace-nowrap font-semibold">{m.tags_bag({ bag, bags })}</span>
      </div>
      <div className="flex min-w-0 items-center gap-1">
        <div className="min-w-0 flex-1">
          <bdi className="font-bold text-2xl tabular-nums">{order.ref_no}</bdi>
          {order.ticket && (
            <p className="wrap-anywhere text-xs">
              {m.switch_old_ticket({ ticket: `\u2068${order.ticket}\u2069` })}
            </p>
          )}
          <p className="wrap-anywhere font-semibold leading-tight">
            <bdi>{customerName(order)}</bdi>
          </p>
          <PhoneNumber e164={order.customer_phone} />
          <p className="wrap-anywhere text-xs">
            <bdi>{formatList(order.services.map(({ name }) => name))}</bdi>
          </p>
        </div>
        <QrCode value={staffUrl} label={m.tags_code({ reference: order.ref_no })} size={116} />
      </div>
      <div className="flex justify-between gap-2 border-line-strong border-t pt-1 text-xs">
        <span>{m.tags_due({ day: dueDay, time: describeWindow(order.delivery_time) })}</span>
        <span className="font-bold uppercase">{marks.filter(Boolean).join(" · ")}</span>
      </div>
    </li>
  );
}
