import { formatAddress } from "../addresses/address.ts";
import { type BillLine, billLines } from "../billing/bill-lines.ts";
import type { BillingSettings } from "../billing/billing-settings.ts";
import type { Service } from "../catalogue/service.ts";
import type { Order } from "../orders/order.ts";
import { orderTotals } from "../pricing/order-totals.ts";
import { includedVatFils } from "../pricing/totals.ts";
import { dubaiDate } from "../time/dubai-time.ts";
import type { InvoiceContent, InvoiceLine } from "./invoice.ts";
import { adjustmentWording, type Bilingual } from "./wording.ts";

export type InvoiceSettings = BillingSettings & { name: string; services: Service[] };

/** The tax invoice for an order's bill, or a plain receipt from a partner with no TRN. */
export function invoiceFor(order: Order, settings: InvoiceSettings): InvoiceContent {
  const { trn, legalName, legalNameAr, invoiceAddress } = settings;
  const { contact, address, delivery } = order;
  const totals = orderTotals(order);
  return {
    kind: trn ? "tax_invoice" : "receipt",
    supplier: { name: legalName || settings.name, nameAr: legalNameAr, address: invoiceAddress, trn },
    company: contact.company
      ? { ...contact.company, address: contact.company.trn && address ? formatAddress(address) : "" }
      : null,
    suppliedOn: delivery.finishedAt ? dubaiDate(delivery.finishedAt) : delivery.date,
    lines: billLines(order).map((line): InvoiceLine => {
      const { quantity, grams, amountFils } = line;
      return { ...namesOf(line, order, settings), quantity, grams, amountFils };
    }),
    totalFils: totals.totalFils,
    tipFils: totals.tipFils,
    vatFils: trn ? includedVatFils(totals) : 0,
    corrects: null,
  };
}

function namesOf({ kind, id, name }: BillLine, { items }: Order, { services }: InvoiceSettings): Bilingual {
  if (kind !== "item" && kind !== "service") return adjustmentWording[kind];
  return { name, nameAr: [...items, ...services].find((named) => named.id === id)?.nameAr ?? "" };
}
