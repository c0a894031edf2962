import { type BillLine, isAdjustment } from "../pricing/bill-line.ts";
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
export function linesOfRest({ lines }: { lines: BillLine[] }, standing: Standing[]): InvoiceLine[] {
  return [...linesOfBill(lines), ...standing.flatMap(linesOfDeduction)];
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
