import { searchForm } from "../search/search-terms.ts";
import { type InvoiceKind, invoiceKinds, invoiceNumber } from "./invoice.ts";

export type Numbered = { kind: InvoiceKind; serial: number };

/** The documents that typed text could name. "INV-000042" and "inv 42" are one, and "42" is one of each kind. */
export function readInvoiceNumber(typed: string): Numbered[] {
  const [, prefix = "", digits] = /^([a-z]*)[\s-]*(\d{1,9})$/.exec(searchForm(typed).trim()) ?? [];
  if (!digits) return [];
  const serial = Number(digits);
  return invoiceKinds
    .filter((kind) => !prefix || invoiceNumber(kind, serial).startsWith(`${prefix.toUpperCase()}-`))
    .map((kind) => ({ kind, serial }));
}
