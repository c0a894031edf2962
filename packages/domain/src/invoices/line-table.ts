import { formatFigure } from "../money/fils.ts";
import type { Invoice, InvoiceLine } from "./invoice.ts";
import { type Bilingual, unitSymbols, wording } from "./wording.ts";

export type LineTable = {
  /** Whether each line shows its own VAT. */
  isFull: boolean;
  /** What stands above the lines' names, and above each of their figures. */
  heading: Bilingual;
  columns: Bilingual[];
  lines: { names: Bilingual; figures: string[] }[];
};

type Column = [heading: Bilingual, cell: (line: InvoiceLine) => string];

/** The most that a simplified tax invoice may be for. */
const maxSimplifiedFils = 10_000_00;

const quantity: Column = [wording.quantity, measureOf];
const amount: Column = [wording.amount, ({ amountFils }) => figure(amountFils)];

const simplified: Column[] = [
  quantity,
  [wording.unitPrice, (line) => (measureOf(line) ? unitPriceOf(line) : "")],
  amount,
];

const full: Column[] = [
  [wording.quantity, (line) => measureOf(line) || (line.amountFils === null ? "" : "1")],
  [wording.unitPrice, unitPriceOf],
  [wording.lineNet, (line) => (isTaxed(line) ? figure((line.amountFils ?? 0) - (line.vatFils ?? 0)) : "")],
  [wording.rate, (line) => (isTaxed(line) ? "5%" : "")],
  [wording.lineVat, (line) => (isTaxed(line) ? figure(line.vatFils) : "")],
  amount,
];

export function lineTable(invoice: Invoice): LineTable {
  const [heading, columns] = shapeOf(invoice);
  return {
    isFull: columns === full,
    heading,
    columns: columns.map(([words]) => words),
    lines: invoice.lines.map((line) => ({
      names: namesOf(line),
      figures: columns.map(([, cell]) => cell(line)),
    })),
  };
}

function shapeOf({ kind, company, totalFils, lines }: Invoice): [heading: Bilingual, columns: Column[]] {
  // Format 1's lines have no unit price and no VAT of their own.
  if (lines.some((line) => !line.kind)) return [wording.description, [quantity, amount]];
  if (kind === "credit_note") return [wording.reason, [amount]];
  const isFull = kind === "tax_invoice" && (company?.trn || totalFils > maxSimplifiedFils);
  if (isFull) return [wording.description, full];
  return [wording.description, lines.some(measureOf) ? simplified : [amount]];
}

function namesOf({ name, nameAr, service }: InvoiceLine): Bilingual {
  const under = (own: string, listed = ""): string => (own && listed ? `${own} (${listed})` : own);
  return { name: under(name, service?.name), nameAr: under(nameAr, service?.nameAr) };
}

function measureOf({ quantity, unit = "piece", grams }: InvoiceLine): string {
  if (grams !== null) return `${grams / 1000} kg`;
  if (unit === "piece") return String(quantity ?? "");
  return `${quantity} ${unit === "pair" && quantity !== 1 ? "pairs" : unitSymbols[unit]}`;
}

function unitPriceOf({ unitPriceFils, unit = "piece", grams }: InvoiceLine): string {
  const price = figure(unitPriceFils);
  const per = grams === null ? unitSymbols[unit] : unitSymbols.kg;
  return price && per ? `${price}/${per}` : price;
}

function isTaxed({ kind, amountFils }: InvoiceLine): boolean {
  return kind !== "tip" && amountFils !== null;
}

function figure(fils: number | null = null): string {
  return fils === null ? "" : formatFigure(fils);
}
