import "./timeline-card.css";
import type { TimelineStep } from "@hamper/domain/order-links/timeline";
import { describeDay, describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useOrderLink } from "./order-link.ts";

const labels: Record<TimelineStep["milestone"], () => string> = {
  new: m.tracking_received,
  confirmed: m.status_confirmed,
  picked_up: m.link_step_picked_up,
  ready: m.link_step_ready,
  out_for_delivery: m.link_step_out,
  pending_confirmation: m.status_delivered,
  cancelled: m.status_cancelled,
};

export function TimelineCard(): ReactNode {
  const { order, timeline } = useOrderLink();
  // Of an order that was left at the shop, only the day is known.
  const describe = (at: string): string =>
    order.pickup_leg.mode === "counter" && at === order.created_at
      ? describeDay(order.pickup_date, new Date())
      : describeInstant(new Date(at), new Date());
  const latest = timeline.findLast(({ at }) => at);
  return (
    <section className="card stack">
      <div className="card-heading">
        <h2>{m.tracking_progress()}</h2>
        <small>{m.booking_uae_time()}</small>
      </div>
      <ol className="timeline" aria-label={m.tracking_progress()}>
        {timeline.map((step) => (
          <li key={step.milestone} data-reached={step.at !== null} aria-current={step === latest && "step"}>
            <span>{step.at && (step.milestone === "cancelled" ? <X /> : <Check />)}</span>
            {labels[step.milestone]()}
            {step.at && <time dateTime={step.at}>{describe(step.at)}</time>}
          </li>
        ))}
      </ol>
    </section>
  );
}
