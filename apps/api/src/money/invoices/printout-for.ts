import { type Printout, printoutOf } from "@hamper/domain/invoices/printout";
import { termsNamed } from "../../identity/laundry-terms/find-terms.ts";
import type { Database } from "../../platform/database/database.ts";
import type { IssuedInvoice } from "./find-invoices.ts";

/** A document with the version of the laundry's terms that it names. Neither ever changes. */
export async function printoutFor(db: Database, invoice: IssuedInvoice): Promise<Printout> {
  return printoutOf(invoice, await termsNamed(db, invoice.partnerId, invoice.termsVersion));
}
