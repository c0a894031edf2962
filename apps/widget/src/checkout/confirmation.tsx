import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { NextSteps } from "./next-steps.tsx";
import { TrackLink } from "./track-link.tsx";
import "./confirmation.css";
import type { BookedOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "../components/notice.tsx";
import { OrderDetails } from "../order/order-details.tsx";
import type { Receipt } from "../saving.ts";
import { frequencyLabels, repeatNotes } from "../schedule/frequency-labels.ts";
import { useCheckout } from "./checkout-state.ts";
import { SavedEarlierNotice } from "./saved-earlier-notice.tsx";

type Props = {
  receipt: Receipt;
  /** The order as it stands, which is fetched again after a reload. */
  current?: CustomerOrder;
  onAnother: () => void;
};

/** After a reload it leaves out who booked and where: by then someone else may be at the computer. */
export function Confirmation({ receipt, current, onAnother }: Props): ReactNode {
  const order = useCheckout((checkout) => checkout.order);
  return (
    <>
      {receipt.unsaved && <SavedEarlierNotice unsaved={receipt.unsaved} />}
      <div className="card confirmation">
        <span className="confirmation-mark">
          <Check />
        </span>
        <div>
          <h2>
            {order ? m.booking_thanks({ name: order.customer_first_name }) : m.booking_thanks_unnamed()}
          </h2>
          <p className="muted">
            {m.booking_order_number()}{" "}
            <strong dir="ltr" translate="no">
              {receipt.reference}
            </strong>
          </p>
        </div>
        <TrackLink href={receipt.link} />
        {/* Spelt out, because a sandboxed frame may block pop-ups, downloads and printing. */}
        <p className="confirmation-link muted">
          {m.booking_link_hint()}
          <a href={receipt.link} target="_blank" rel="noreferrer" dir="ltr" translate="no">
            {receipt.link}
          </a>
        </p>
      </div>
      {current && <NextSteps order={current} />}
      {order && <RepeatNotice order={order} />}
      {order && <OrderDetails order={order} />}
      <button type="button" className="link screen-only" onClick={onAnother}>
        {m.booking_again()}
      </button>
    </>
  );
}

/** An unverified booking starts no series until the office accepts it. */
function RepeatNotice({ order: { frequency, flags } }: { order: BookedOrder }): ReactNode {
  if (frequency === "once") return null;
  return (
    <Notice tone="info">
      {flags.includes("unverified")
        ? m.five_repeats_waiting({ frequency: frequencyLabels[frequency]() })
        : repeatNotes[frequency]()}
    </Notice>
  );
}
