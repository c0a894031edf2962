import { m } from "@hamper/messages";
import * as v from "valibot";
import { Company } from "../customers/contact.ts";
import { line, maxNameLength } from "../input/fields.ts";
import { Refusal } from "../refusal.ts";

/** The part of a partner's settings that bills and invoices read. */
export const BillingSettings = v.object({
  /** Blank for a laundry that is not registered for VAT. */
  trn: Company.entries.trn.wrapped,
  /** Blank if it is the laundry's own name. */
  legalName: line(maxNameLength),
  legalNameAr: line(maxNameLength),
  invoiceAddress: line(200),
});
export type BillingSettings = v.InferOutput<typeof BillingSettings>;

type Supplier = Pick<BillingSettings, "trn" | "invoiceAddress">;

/** A laundry that is already stored with a TRN and no address can still change its other settings. */
export function checkSupplier(patch: Partial<Supplier>, after: Supplier): void {
  if ((patch.trn ?? patch.invoiceAddress) !== undefined && after.trn && !after.invoiceAddress)
    throw new Refusal("invalid", m.billing_address_needed(), "invoiceAddress");
}
