import { toFils } from "@hamper/domain/money/fils";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import { AmountRow } from "./amount-row.tsx";
import { EstimateNotes } from "./estimate-notes.tsx";
import { Part } from "./summary-parts.tsx";

export function CostBreakdown({ order }: { order: CustomerOrder }): ReactNode {
  const cancelled = order.stage === "cancelled";
  const [totalFils, dueFils] = [toFils(order.total_amount), toFils(order.balance_due)];
  return (
    <Part icon={ReceiptText} title={m.booking_costs()}>
      <dl className="amounts">
        {linesOf(order).map((line) => (
          <AmountRow key={line.label} {...line} />
        ))}
        <AmountRow
          total
          label={order.total_is_estimate ? m.booking_estimated_total() : m.booking_total()}
          fils={totalFils}
        />
        {!cancelled && <AmountRow label={m.booking_payments()} fils={totalFils - dueFils} />}
        <AmountRow total label={m.booking_balance_due()} fils={dueFils} />
      </dl>
      {order.total_is_estimate && !cancelled && (
        <EstimateNotes serviceFils={toFils(order.amounts.services)} express={order.express} />
      )}
    </Part>
  );
}

/** The lines that add up to the total. */
function linesOf({ services, quote, amounts }: CustomerOrder): { label: string; fils: number }[] {
  const work = quote?.accepted
    ? [{ label: m.booking_quoted_price(), fils: toFils(quote.amount) }]
    : services.map(({ name, price }) => ({ label: name, fils: toFils(price) }));
  const workFils = work.reduce((sum, { fils }) => sum + fils, 0);
  const extras = [
    { label: m.booking_minimum_top_up(), fils: toFils(amounts.services) - workFils },
    { label: m.booking_express(), fils: toFils(amounts.express) },
    { label: m.booking_delivery_fee(), fils: toFils(amounts.delivery_fee) },
    { label: m.booking_tip(), fils: toFils(amounts.tip) },
  ];
  return [...work, ...extras.filter(({ fils }) => fils > 0)];
}
