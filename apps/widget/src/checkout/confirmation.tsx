import "./confirmation.css";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "../components/notice.tsx";
import { OrderDetails } from "../order/order-details.tsx";
import { repeatNotes } from "../schedule/frequency-labels.ts";

export function Confirmation({ order }: { order: CustomerOrder }): ReactNode {
  return (
    <>
      <div className="card confirmation">
        <span className="confirmation-mark">
          <Check />
        </span>
        <div>
          <h2>{m.booking_thanks({ name: order.customer_first_name })}</h2>
          <p className="muted">
            {m.booking_order_number()} <strong dir="ltr">{order.ref_no}</strong>
          </p>
        </div>
        {/* Spelt out, because a sandboxed frame may block pop-ups, downloads and printing. */}
        <p className="confirmation-link muted">
          {m.booking_link_hint()}
          <a href={order.order_link} target="_blank" rel="noreferrer" dir="ltr">
            {order.order_link}
          </a>
        </p>
      </div>
      {order.frequency !== "once" && <Notice tone="info">{repeatNotes[order.frequency]()}</Notice>}
      <OrderDetails order={order} />
    </>
  );
}
