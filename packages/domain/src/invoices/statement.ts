import * as v from "valibot";
import { EntryView } from "../payments/payment.ts";
import { InvoiceLink } from "./invoice.ts";

/** An order's ledger and documents, oldest first. */
export const Statement = v.object({ entries: v.array(EntryView), invoices: v.array(InvoiceLink) });
export type Statement = v.InferOutput<typeof Statement>;
