import * as v from "valibot";
import { line, maxNameLength, wholeNumberText } from "../input/fields.ts";
import { Paging } from "../input/paging.ts";
import { units } from "../pricing/unit.ts";
import { OpenPeriod, runsForward } from "../time/period.ts";
import { type InvoiceKind, invoiceKinds } from "./invoice.ts";

export const InvoiceQuery = v.pipe(
  v.object({
    ...OpenPeriod.entries,
    q: v.optional(line(maxNameLength)),
    limit: v.optional(wholeNumberText(1, 500), "100"),
    cursor: Paging.entries.cursor,
  }),
  runsForward(),
);
export type InvoiceQuery = v.InferOutput<typeof InvoiceQuery>;

/** A document as a list gives it. Its amounts are signed, so that rows add up to sales. */
export const InvoiceSummary = v.object({
  number: v.string(),
  kind: v.picklist(invoiceKinds),
  issuedAt: v.string(),
  date: v.string(),
  advance: v.boolean(),
  corrects: v.nullable(v.string()),
  netFils: v.number(),
  vatFils: v.number(),
  tipFils: v.number(),
  totalFils: v.number(),
  companyId: v.nullable(v.string()),
  branchId: v.string(),
  orders: v.array(v.object({ id: v.string(), reference: v.string(), totalFils: v.number() })),
});
export type InvoiceSummary = v.InferOutput<typeof InvoiceSummary>;

export const InvoiceLineView = v.object({
  kind: v.nullable(v.string()),
  id: v.nullable(v.string()),
  name: v.string(),
  nameAr: v.string(),
  service: v.nullable(v.object({ id: v.string(), name: v.string(), nameAr: v.string() })),
  quantity: v.nullable(v.number()),
  unit: v.nullable(v.picklist(units)),
  grams: v.nullable(v.number()),
  unitPriceFils: v.nullable(v.number()),
  amountFils: v.nullable(v.number()),
  vatFils: v.nullable(v.number()),
});

export const InvoiceView = v.object({
  ...InvoiceSummary.entries,
  suppliedOn: v.string(),
  supplier: v.object({ name: v.string(), nameAr: v.string(), address: v.string(), trn: v.string() }),
  company: v.nullable(v.object({ name: v.string(), address: v.string(), trn: v.string() })),
  termsVersion: v.nullable(v.number()),
  lines: v.array(InvoiceLineView),
});
export type InvoiceView = v.InferOutput<typeof InvoiceView>;

/** A credit note stores and prints positive amounts. Wherever documents are added up, they are negative. */
export function signedFils(kind: InvoiceKind, fils: number): number {
  return kind === "credit_note" ? 0 - fils : fils;
}
