import { m } from "@hamper/messages";
import * as v from "valibot";
import type { LineKind } from "../pricing/bill-line.ts";
import type { ListedUnder } from "../pricing/item.ts";
import type { Unit } from "../pricing/unit.ts";
import type { IsoDate } from "../time/dubai-time.ts";

export const invoiceKinds = ["tax_invoice", "receipt", "credit_note"] as const;
export type InvoiceKind = (typeof invoiceKinds)[number];

export const invoiceKindLabels: Record<InvoiceKind, typeof m.invoice_receipt> = {
  tax_invoice: m.invoice_tax_invoice,
  receipt: m.invoice_receipt,
  credit_note: m.invoice_credit_note,
};

export type InvoiceLine = {
  name: string;
  nameAr: string;
  quantity: number | null;
  grams: number | null;
  amountFils: number | null;
  /** An issued document never changes, so those of format 1 have none of the rest. */
  kind?: LineKind | "advance" | "credit" | "opening_balance";
  id?: string;
  service?: ListedUnder;
  /** Absent for pieces. */
  unit?: Unit;
  unitPriceFils?: number | null;
  /** Its part of the document's VAT, which the amount includes. */
  vatFils?: number;
};

/** A document as it was issued. It names no private person, unless a line was typed with a name in it. */
export type InvoiceContent = {
  kind: InvoiceKind;
  supplier: { name: string; nameAr: string; address: string; trn: string };
  company: { name: string; trn: string; address: string } | null;
  suppliedOn: IsoDate;
  /** Issued for a payment before the handover. */
  advance?: true;
  /** The version of the laundry's own terms that its order was booked under. */
  termsVersion?: number;
  lines: InvoiceLine[];
  /** A credit note's amounts are positive too. */
  totalFils: number;
  tipFils: number;
  vatFils: number;
  /** For a credit note: the invoice's number, what it stood at until now, and whether this withdraws it for the orders that it names. */
  corrects: { number: string; standingFils: number; withdraws: boolean } | null;
};

export type Invoice = InvoiceContent & { number: string };

/** What is left of a total without its tip and its VAT. */
export function netFilsOf({
  totalFils,
  tipFils,
  vatFils,
}: Pick<Invoice, "totalFils" | "tipFils" | "vatFils">): number {
  return totalFils - tipFils - vatFils;
}

const prefixes: Record<InvoiceKind, string> = { tax_invoice: "INV", receipt: "RCT", credit_note: "CN" };

/** Each kind has a gapless series of its own, per partner. */
export function invoiceNumber(kind: InvoiceKind, serial: number): string {
  return `${prefixes[kind]}-${String(serial).padStart(6, "0")}`;
}

export const InvoiceLink = v.object({
  kind: v.picklist(invoiceKinds),
  number: v.string(),
  issuedAt: v.string(),
  totalFils: v.number(),
  /** It was issued for a payment before the handover. */
  advance: v.boolean(),
  /** A page to read and print, open to whoever holds the order's link. */
  url: v.string(),
  pdfUrl: v.string(),
});
export type InvoiceLink = v.InferOutput<typeof InvoiceLink>;
