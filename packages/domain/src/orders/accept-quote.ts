import type { BillLine } from "../pricing/bill-line.ts";
import { priceBill, repriced, type Terms } from "../pricing/price-bill.ts";
import { sumOfLines } from "../pricing/totals.ts";
import type { Order } from "./order.ts";

/** The whole bill that accepting the quote would make, with any top-up, express, fee and tip. */
export function offeredLines(terms: Terms): BillLine[] {
  return priceBill(accepted(terms));
}

/** Accepting a quote makes it the bill, and approves that bill. */
export function acceptQuote(order: Order): Order {
  const billed = repriced(accepted(order));
  return { ...billed, approvedFils: sumOfLines(billed.lines) };
}

function accepted<Quoted extends Terms>(terms: Quoted): Quoted {
  return { ...terms, billed: true, quote: terms.quote && { ...terms.quote, accepted: true } };
}
