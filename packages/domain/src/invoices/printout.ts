import type { TermsVersion } from "../laundry-terms/laundry-terms.ts";
import { formatFigure } from "../money/fils.ts";
import { dubaiDate } from "../time/dubai-time.ts";
import { type Invoice, netFilsOf } from "./invoice.ts";
import { type LineTable, lineTable } from "./line-table.ts";
import { type PrintedTerms, printedTerms } from "./printed-terms.ts";
import { type Bilingual, wording } from "./wording.ts";

type DatedInvoice = Invoice & { issuedAt: Date; shares: { reference: string }[] };

export type Row = { label: Bilingual; value: string; isTotal?: true };

/** Every word and figure that a document shows. Its page and its PDF only arrange them. */
export type Printout = LineTable & {
  title: Bilingual;
  subtitle: Bilingual | null;
  number: string;
  issuedAt: Date;
  supplier: Invoice["supplier"];
  company: Invoice["company"];
  facts: Row[];
  totals: Row[];
  notes: Bilingual[];
  terms: PrintedTerms | null;
};

/** Reads the issued document, the terms that it names and nothing else, so that it never changes. */
export function printoutOf(invoice: DatedInvoice, terms: TermsVersion | null = null): Printout {
  const { kind, number, issuedAt, supplier, company, advance } = invoice;
  const table = lineTable(invoice);
  return {
    title: wording[kind === "credit_note" && supplier.trn ? "tax_credit_note" : kind],
    subtitle: advance ? wording.advance : null,
    ...{ number, issuedAt, supplier, company },
    facts: factsOf(invoice),
    ...table,
    totals: totalRows(invoice),
    notes: table.isFull ? [wording.pricesIncludeVat] : [],
    terms: terms && printedTerms(terms),
  };
}

function factsOf({ number, corrects, issuedAt, suppliedOn, shares }: DatedInvoice): Row[] {
  const issuedOn = dubaiDate(issuedAt);
  const rows: Row[] = [
    { label: wording.number, value: number },
    { label: wording.corrects, value: corrects?.number ?? "" },
    { label: wording.issued, value: issuedOn },
    { label: wording.supplied, value: suppliedOn === issuedOn ? "" : suppliedOn },
    {
      label: shares.length > 1 ? wording.orders : wording.order,
      value: shares.map(({ reference }) => reference).join(", "),
    },
  ];
  return rows.filter(({ value }) => value);
}

function totalRows(invoice: Invoice): Row[] {
  const { supplier, totalFils, tipFils, vatFils, corrects } = invoice;
  const row = (label: Bilingual, fils: number): Row => ({ label, value: formatFigure(fils) });
  return [
    ...(supplier.trn ? [row(wording.net, netFilsOf(invoice)), row(wording.vat, vatFils)] : []),
    ...(supplier.trn && tipFils > 0 ? [row(wording.untaxedTip, tipFils)] : []),
    { label: wording.total, value: `AED ${formatFigure(totalFils)}`, isTotal: true },
    ...(corrects
      ? [row(wording.before, corrects.standingFils), row(wording.after, corrects.standingFils - totalFils)]
      : []),
  ];
}
