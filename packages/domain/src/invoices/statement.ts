import * as v from "valibot";
import { EntryView } from "../payments/payment.ts";
import { InvoiceLink } from "./invoice.ts";

/** An order's ledger and documents, oldest first. */
export const Statement = v.object({
  entries: v.array(EntryView),
  invoices: v.array(InvoiceLink),
  /** The office's payment that may be a technician's money over again. */
  recordedTwice: v.nullable(EntryView),
});
export type Statement = v.InferOutput<typeof Statement>;
