import { formatAddress } from "../addresses/address.ts";
import type { BillingSettings } from "../billing/billing-settings.ts";
import type { Order } from "../orders/order.ts";
import { includedVatFils, sumOfLines } from "../pricing/totals.ts";
import type { IsoDate } from "../time/dubai-time.ts";
import { type Amounts, addUp } from "./amounts.ts";
import type { InvoiceContent, InvoiceLine } from "./invoice.ts";

export type InvoiceSettings = BillingSettings & { name: string };

export type Heading = Pick<InvoiceContent, "company" | "suppliedOn" | "advance">;

/** What a document charges for one order, or for something that is no order. */
export type Charge = { orderId: string | null; lines: InvoiceLine[] };

/** An order's part of a document. */
export type Share = Amounts & { orderId: string };

/** A document that has no number yet. */
export type Draft = InvoiceContent & { shares: Share[] };

/** A tax invoice for any number of charges, or a plain receipt from a partner with no TRN. */
export function invoiceFor(charges: Charge[], heading: Heading, settings: InvoiceSettings): Draft {
  const { trn, legalName, legalNameAr, invoiceAddress } = settings;
  const taxed = spreadVat(charges, trn ? includedVatFils : () => 0);
  const lines = taxed.flatMap((charge) => charge.lines);
  return {
    kind: trn ? "tax_invoice" : "receipt",
    supplier: { name: legalName || settings.name, nameAr: legalNameAr, address: invoiceAddress, trn },
    ...heading,
    lines,
    ...amountsOf(lines),
    corrects: null,
    shares: taxed.flatMap(({ orderId, lines }) => (orderId ? [{ orderId, ...amountsOf(lines) }] : [])),
  };
}

export function headingFor({ contact: { company }, address }: Order, suppliedOn: IsoDate): Heading {
  return {
    company: company ? { ...company, address: company.trn && address ? formatAddress(address) : "" } : null,
    suppliedOn,
  };
}

/**
 * VAT is worked out once, on the whole. Each line takes what it adds to the VAT of the lines before it, so the
 * lines add up exactly and none is a whole fils from its own share. A tip carries none.
 */
function spreadVat(charges: Charge[], vatOf: (fils: number) => number): Charge[] {
  let taxedFils = 0;
  const withVat = (line: InvoiceLine): InvoiceLine => {
    const before = vatOf(taxedFils);
    if (line.kind !== "tip") taxedFils += line.amountFils ?? 0;
    return { ...line, vatFils: vatOf(taxedFils) - before };
  };
  return charges.map((charge) => ({ ...charge, lines: charge.lines.map(withVat) }));
}

function amountsOf(lines: InvoiceLine[]): Amounts {
  return addUp(
    lines.map((line) => ({
      totalFils: sumOfLines([line]),
      tipFils: line.kind === "tip" ? sumOfLines([line]) : 0,
      vatFils: line.vatFils ?? 0,
    })),
  );
}
