import { type BillLine, isAdjustment } from "../pricing/bill-line.ts";
import { sumOfLines } from "../pricing/totals.ts";
import type { Parts } from "./amounts.ts";
import type { InvoiceLine } from "./invoice.ts";
import type { Standing } from "./standing.ts";
import { adjustmentWording, type Bilingual, wording } from "./wording.ts";

/** A bill as a document shows it: in both languages, and without its notes. */
export function linesOfBill(bill: BillLine[]): InvoiceLine[] {
  return bill.map(({ note: _, ...line }) =>
    isAdjustment(line.kind) ? { ...line, ...adjustmentWording[line.kind] } : line,
  );
}

export function linesOfAdvance({ taxedFils, tipFils }: Parts): InvoiceLine[] {
  return [
    plainLine("advance", wording.advance, taxedFils),
    plainLine("tip", adjustmentWording.tip, tipFils),
  ].filter(({ amountFils }) => amountFils);
}

/** The bill less the documents that stand, so that nothing is invoiced twice. */
export function linesOfRest(order: Bill, standing: Standing[]): InvoiceLine[] {
  return [...linesToInvoice(order), ...standing.flatMap(linesOfDeduction)];
}

type Bill = { lines: BillLine[]; openingFils: number };

/** VAT fell due on an opening balance when it was paid, so that part of the bill is the old system's to document. */
export function linesToInvoice({ lines, openingFils }: Bill): InvoiceLine[] {
  const paidFils = Math.min(openingFils, sumOfLines(lines));
  const paid = paidFils > 0 ? [plainLine("opening_balance", wording.paidBefore, -paidFils)] : [];
  return [...linesOfBill(lines), ...paid];
}

function linesOfDeduction({ invoice, left }: Standing): InvoiceLine[] {
  const on = ({ name, nameAr }: Bilingual): Bilingual => ({
    name: `${name} ${invoice.number}`,
    nameAr: `${nameAr} ${invoice.number}`,
  });
  return [
    plainLine("advance", on(wording.invoicedOn), left.tipFils - left.totalFils),
    plainLine("tip", on(wording.tipInvoicedOn), -left.tipFils),
  ].filter(({ amountFils }) => amountFils);
}

export function plainLine(
  kind: NonNullable<InvoiceLine["kind"]>,
  names: Bilingual,
  amountFils: number,
): InvoiceLine {
  return { kind, id: kind, ...names, quantity: null, grams: null, unitPriceFils: amountFils, amountFils };
}
