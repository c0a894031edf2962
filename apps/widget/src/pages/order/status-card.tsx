import { shownAddress } from "@hamper/domain/orders/shown-address";
import { describeShownSlot } from "@hamper/domain/orders/shown-slot";
import "./status-card.css";
import { nextLeg } from "@hamper/domain/boards/boards";
import type { Tracking } from "@hamper/domain/order-links/tracking";
import { hasReached, type Stage } from "@hamper/domain/orders/stages";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import {
  CalendarCheck,
  CircleCheck,
  CircleX,
  Clock,
  type LucideIcon,
  ReceiptText,
  Shirt,
  ShoppingBasket,
  Truck,
  WashingMachine,
} from "lucide-react";
import type { ReactNode } from "react";
import { useOrderLink } from "./order-link.ts";
import { RouteNews } from "./route/route-news.tsx";
import { VanSighting } from "./route/van-sighting.tsx";

const headlines: Record<Stage, [LucideIcon, () => string]> = {
  new: [Clock, m.link_stage_new],
  quote_required: [ReceiptText, m.link_stage_quote_required],
  quote_sent: [ReceiptText, m.link_stage_quote_sent],
  confirmed: [CalendarCheck, m.link_stage_confirmed],
  pickup_dispatched: [CalendarCheck, m.link_stage_confirmed],
  pickup_started: [Truck, m.link_stage_pickup_started],
  picked_up: [ShoppingBasket, m.link_stage_picked_up],
  cleaning: [WashingMachine, m.link_stage_cleaning],
  ready: [Shirt, m.link_stage_ready],
  out_for_delivery: [Truck, m.link_stage_out_for_delivery],
  pending_confirmation: [CircleCheck, m.link_stage_delivered],
  delivered: [CircleCheck, m.link_stage_delivered],
  completed: [CircleCheck, m.link_stage_delivered],
  cancelled: [CircleX, m.link_stage_cancelled],
};

/** Where the laundry is, and what happens next. */
export function StatusCard(): ReactNode {
  const tracking = useOrderLink();
  const { order, timeline, van } = tracking;
  // A program may set the status Quote Sent without sending one.
  const lacksQuote = order.stage === "quote_sent" && !order.quote;
  const [Icon, headline] = headlines[lacksQuote ? "quote_required" : order.stage];
  const next = nextLeg(order.stage);
  const atTheDoor = order[`${next}_leg`].status === "in_progress" && order[`${next}_leg`].arrived_at;
  return (
    <header className="card status-card" data-stage={order.stage}>
      <span className="status-icon">
        <Icon />
      </span>
      <h1>{m.order_title({ reference: order.ref_no })}</h1>
      <div role="status">
        <p className="status-headline">{atTheDoor ? m.link_stage_arrived() : headline()}</p>
        <p>{whatNext(tracking, next)}</p>
        {!atTheDoor && <RouteNews progress={tracking} />}
      </div>
      {van && <VanSighting van={van} door={shownAddress(order, next)?.location ?? null} />}
      {order.stage !== "cancelled" && (
        <div className="status-bar" aria-hidden>
          {timeline.map(({ milestone, at }) => (
            <span key={milestone} data-reached={at !== null} />
          ))}
        </div>
      )}
    </header>
  );
}

function whatNext({ order, needsNewTime }: Tracking, next: LegKind): string {
  const now = new Date();
  const { finished_at: deliveredAt } = order.delivery_leg;
  if (order.stage === "cancelled") {
    return order.pickup_leg.status === "completed" ? m.link_next_return() : m.link_next_nobody();
  }
  if (deliveredAt) return describeInstant(new Date(deliveredAt), now);
  if (needsNewTime) return m.link_next_new_time();
  const slot = describeShownSlot(order, next, now);
  if (order.delivery_leg.mode === "counter")
    return order.stage === "ready" ? m.switch_collect_now() : m.switch_collect_from({ slot });
  if (next === "delivery") return m.delivery_at({ slot });
  return hasReached(order.stage, "confirmed") ? m.pickup_at({ slot }) : m.link_next_requested({ slot });
}
