import type { Company } from "../customers/contact.ts";
import type { Order } from "../orders/order.ts";
import { withdrawal } from "./credit-note.ts";
import type { InvoiceLine } from "./invoice.ts";
import type { Draft } from "./invoice-for.ts";
import { linesToInvoice } from "./invoice-lines.ts";
import type { Standing } from "./standing.ts";
import { wording } from "./wording.ts";

/** A document never changes, so one that is no longer true is withdrawn before the order is invoiced again. */
export function withdrawOutdated(standing: Standing[], order: Order): Draft | undefined {
  const rebilled = standing.find((one) => !one.invoice.advance && !showsBill(one, order));
  if (rebilled) return withdrawal(rebilled, wording.replacement);
  return withdrawMisnamed(standing, order);
}

/** A company can reclaim VAT only on an invoice that bears its name and its TRN. */
export function withdrawMisnamed(standing: Standing[], { contact }: Order): Draft | undefined {
  const misnamed = standing.findLast(({ invoice }) => !isSameCompany(invoice.company, contact.company));
  return misnamed && withdrawal(misnamed, wording.otherCustomer);
}

/** Whether an invoice has the order's lines, in whatever order, beside what it took off for advances. */
function showsBill({ invoice }: Standing, order: Order): boolean {
  const figures = (lines: InvoiceLine[]): string =>
    lines
      .map(({ quantity, unit, grams, amountFils }) => `${quantity} ${unit} ${grams} ${amountFils}`)
      .toSorted()
      .join();
  const isDeduction = ({ kind, amountFils }: InvoiceLine): boolean =>
    kind === "advance" || (kind === "tip" && (amountFils ?? 0) < 0);
  return figures(invoice.lines.filter((line) => !isDeduction(line))) === figures(linesToInvoice(order));
}

export function isSameCompany(one: Company | null | undefined, other: Company | null | undefined): boolean {
  return one?.name === other?.name && one?.trn === other?.trn;
}
