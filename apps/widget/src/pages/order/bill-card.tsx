import { invoiceKindLabels } from "@hamper/domain/invoices/invoice";
import { formatAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { Download, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { CostBreakdown } from "../../order/cost-breakdown.tsx";
import { useOrderLink } from "./order-link.ts";
import "./bill-card.css";

export function BillCard(): ReactNode {
  const { order, entries, invoices } = useOrderLink();
  // Beside an amount that awaits an answer, a second total would only confuse.
  if (order.awaiting_approval || order.stage === "quote_sent") return null;
  return (
    <div className="card stack">
      <CostBreakdown order={order} entries={entries} />
      {invoices.map(({ kind, number, totalFils, advance, url, pdfUrl }) => (
        <div key={number} className="document screen-only">
          <a className="button secondary" href={url}>
            <FileText />
            <span>
              {invoiceKindLabels[kind]()} <bdi>{number}</bdi>
              <small>
                <bdi>{formatAed(totalFils)}</bdi>
                {advance && ` · ${m.payments_paid_ahead()}`}
              </small>
            </span>
          </a>
          <a className="button secondary" href={pdfUrl} aria-label={m.invoice_pdf_of({ number })}>
            <Download />
            PDF
          </a>
        </div>
      ))}
    </div>
  );
}
