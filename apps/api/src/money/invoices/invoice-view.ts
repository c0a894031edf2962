import { netFilsOf } from "@hamper/domain/invoices/invoice";
import { type InvoiceView, signedFils } from "@hamper/domain/invoices/invoice-view";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { IssuedInvoice } from "./find-invoices.ts";

export function invoiceView(invoice: IssuedInvoice): InvoiceView {
  const { number, kind, issuedAt, branchId, suppliedOn, supplier, company } = invoice;
  const signed = (fils: number): number => signedFils(kind, fils);
  const signedOrNull = (fils: number | null = null): number | null => fils && signed(fils);
  return {
    ...{ number, kind, branchId, suppliedOn, supplier, company },
    issuedAt: issuedAt.toISOString(),
    date: dubaiDate(issuedAt),
    advance: invoice.advance ?? false,
    termsVersion: invoice.termsVersion ?? null,
    corrects: invoice.corrects?.number ?? null,
    netFils: signed(netFilsOf(invoice)),
    vatFils: signed(invoice.vatFils),
    tipFils: signed(invoice.tipFils),
    totalFils: signed(invoice.totalFils),
    companyId: invoice.payerKind === "company" ? invoice.payerId : null,
    orders: invoice.shares.map(({ orderId, reference, totalFils }) => ({
      id: orderId,
      reference,
      totalFils: signed(totalFils),
    })),
    lines: invoice.lines.map((line) => ({
      ...line,
      kind: line.kind ?? null,
      id: line.id ?? null,
      service: line.service ?? null,
      unit: line.quantity === null ? null : (line.unit ?? "piece"),
      unitPriceFils: signedOrNull(line.unitPriceFils),
      amountFils: signedOrNull(line.amountFils),
      vatFils: signedOrNull(line.vatFils),
    })),
  };
}
