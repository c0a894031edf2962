import { toFils } from "@hamper/domain/money/fils";
import type { Tracking } from "@hamper/domain/order-links/tracking";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { shownSlot } from "@hamper/domain/orders/shown-slot";
import { shownSpeed, shownSpeedTerms } from "@hamper/domain/orders/shown-speed";
import { shownFreeDeliveryNote } from "@hamper/domain/pricing/free-delivery";
import { shownSpeedPrices } from "@hamper/domain/pricing/speed-prices";
import { m } from "@hamper/messages";
import { ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import { AmountRow } from "./amount-row.tsx";
import { EntryRows } from "./entry-rows.tsx";
import { EstimateNotes } from "./estimate-notes.tsx";
import { LineRows } from "./line-rows.tsx";
import { putOffNote } from "./put-off-note.ts";
import type { Surcharge } from "./speed-note.tsx";
import { Part } from "./summary-parts.tsx";

type Props = { order: CustomerOrder; entries?: Tracking["entries"] };

export function CostBreakdown({ order, entries = [] }: Props): ReactNode {
  const isEstimate = order.total_is_estimate && order.stage !== "cancelled";
  const overpaid = isEstimate ? m.payments_above_estimate : m.link_overpaid;
  const putOff = putOffNote(order, shownSlot(order, "delivery"));
  const serviceFils = toFils(Math.max(order.amounts.services, order.minimum_order));
  const free = shownFreeDeliveryNote(order, order);
  return (
    <Part icon={ReceiptText} title={m.booking_costs()}>
      {order.counted_by_customer && <small>{m.count_yours()}</small>}
      <dl className="amounts">
        <LineRows lines={order.lines} />
        <AmountRow
          total
          label={order.total_is_estimate ? m.estimated_total() : m.total()}
          fils={toFils(order.total_amount)}
        />
        <EntryRows order={order} entries={entries} />
        <AmountRow
          total
          label={order.balance_due < 0 ? overpaid() : m.balance_due()}
          fils={Math.abs(toFils(order.balance_due))}
        />
      </dl>
      <div className="stack tight">
        {free && <small>{free}</small>}
        {putOff && <p className="notice info compact">{putOff}</p>}
        {isEstimate && (
          <EstimateNotes
            surcharge={!putOff && surchargeToCome(order)}
            minimumFils={order.amounts.services < order.minimum_order ? serviceFils : null}
            askAboveFils={order.ask_above && toFils(order.ask_above)}
          />
        )}
      </div>
    </Part>
  );
}

/** Of the estimate on show, and not of a quote that awaits its answer. */
function surchargeToCome(order: CustomerOrder): Surcharge {
  const [speed, prices] = [shownSpeed(order), shownSpeedPrices({ ...order, quote: null })];
  return { speed, rates: shownSpeedTerms(order), beforeFils: prices.standard, afterFils: prices[speed] };
}
