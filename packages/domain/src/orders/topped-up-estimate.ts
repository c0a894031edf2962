import type { BillLine } from "../pricing/bill-line.ts";
import { type Priced, priceBill } from "../pricing/price-bill.ts";
import type { Stage } from "./stages.ts";

/**
 * Format 1's estimates leave out the top-up to the minimum, which their bills will have. For such an estimate, this
 * is its lines with the top-up. While a quote waits, its offer speaks instead.
 */
export function toppedUpEstimate(order: Priced & { stage: Stage }): BillLine[] | null {
  if (order.billed || order.stage === "cancelled" || order.stage === "quote_sent") return null;
  if (order.minimumOrderFils === 0 || hasTopUp(order.lines)) return null;
  const lines = priceBill(order);
  return hasTopUp(lines) ? lines : null;
}

function hasTopUp(lines: BillLine[]): boolean {
  return lines.some(({ kind }) => kind === "minimum_order");
}
