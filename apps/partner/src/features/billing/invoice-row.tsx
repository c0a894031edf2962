import { type InvoiceLink, invoiceKindLabels } from "@hamper/domain/invoices/invoice";
import { toAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { Download, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { Amount } from "../../components/orders/cells.tsx";

export function InvoiceRow({ kind, number, totalFils, advance, url, pdfUrl }: InvoiceLink): ReactNode {
  return (
    <div className="flex rounded-sm border">
      <a
        href={url}
        target="_blank"
        rel="noreferrer"
        className="flex flex-1 items-center gap-2 px-3 py-2 hover:bg-canvas"
      >
        <FileText className="text-muted" />
        <span className="flex-1 font-medium">
          {invoiceKindLabels[kind]()} <span className="whitespace-nowrap">{number}</span>
          {advance && <span className="block font-normal text-muted text-xs">{m.payments_paid_ahead()}</span>}
        </span>
        <Amount aed={toAed(totalFils)} />
      </a>
      <a
        href={pdfUrl}
        download
        aria-label={m.invoice_pdf_of({ number })}
        className="flex items-center gap-1.5 border-s px-3 font-medium hover:bg-canvas"
      >
        <Download className="text-muted" />
        PDF
      </a>
    </div>
  );
}
