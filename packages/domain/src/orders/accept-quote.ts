import type { BillLine } from "../pricing/bill-line.ts";
import { type Priced, priceBill, repriced, type Terms } from "../pricing/price-bill.ts";
import { sumOfLines } from "../pricing/totals.ts";
import type { Order } from "./order.ts";
import type { Stage } from "./stages.ts";

/** The whole bill that accepting the quote would make, with any top-up, express, fee and tip. */
export function offeredLines(terms: Terms): BillLine[] {
  return priceBill(accepted(terms));
}

/** The bill that the customer has before them: while a quote awaits its answer, the one that it offers. */
export function linesOnShow(order: Priced & { stage: Stage }): BillLine[] {
  return order.stage === "quote_sent" && order.quote ? offeredLines(order) : order.lines;
}

/** Accepting a quote makes it the bill, and approves that bill. */
export function acceptQuote(order: Order): Order {
  const billed = repriced(accepted(order));
  return { ...billed, approvedFils: sumOfLines(billed.lines) };
}

function accepted<Quoted extends Terms>(terms: Quoted): Quoted {
  return { ...terms, billed: true, quote: terms.quote && { ...terms.quote, accepted: true } };
}
