import { invoiceKindLabels } from "@hamper/domain/invoices/invoice";
import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { CostBreakdown } from "../../order/cost-breakdown.tsx";
import { useOrderLink } from "./order-link.ts";

export function BillCard(): ReactNode {
  const { order, invoices } = useOrderLink();
  // Beside an amount that awaits an answer, a second total would only confuse.
  if (order.awaiting_approval || order.stage === "quote_sent") return null;
  return (
    <div className="card stack">
      <CostBreakdown order={order} />
      {invoices.map(({ kind, number, url }) => (
        <a key={number} className="button secondary screen-only" href={url}>
          <FileText />
          {invoiceKindLabels[kind]()} <bdi>{number}</bdi>
        </a>
      ))}
    </div>
  );
}
