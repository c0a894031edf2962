import { InvoiceView } from "@hamper/domain/invoices/invoice-view";
import { and, eq, inArray } from "drizzle-orm";
import { coversAnyOf, findInvoices } from "../../money/invoices/find-invoices.ts";
import { invoiceView } from "../../money/invoices/invoice-view.ts";
import { invoices } from "../../money/invoices/tables.ts";
import { allocations, payments } from "../../money/payments/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { onlyListed } from "../../platform/http/only-listed.ts";
import type { Subject } from "./find-subject.ts";

/** The ledger and the documents of a customer's orders, which are exported but outlast an erasure. */
export async function moneyOf(
  db: Database,
  { orderIds }: Subject,
): Promise<Record<"payments" | "documents", unknown[]>> {
  const { at, kind, method, mark } = payments;
  const entries = await db
    .select({ orderId: allocations.orderId, at, kind, method, mark, amountFils: allocations.amountFils })
    .from(allocations)
    .innerJoin(payments, eq(payments.id, allocations.paymentId))
    .where(inArray(allocations.orderId, orderIds))
    .orderBy(payments.id);
  // A company's document shows other people's orders too.
  const issued = await findInvoices(db, {
    where: and(coversAnyOf(db, orderIds), eq(invoices.payerKind, "customer")),
  });
  return {
    payments: entries,
    documents: issued.map((invoice) => onlyListed(InvoiceView, invoiceView(invoice))),
  };
}
