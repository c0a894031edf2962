import { shareOf, toFils } from "../money/fils.ts";
import type { BillLine, LineKind } from "./bill-line.ts";
import { totalsOf } from "./totals.ts";

type Line = Pick<BillLine, "kind" | "amountFils">;

/** What a bill comes to with express and without. Unlike an estimate, the first includes the surcharge. */
export type ExpressPrices = { withFils: number; withoutFils: number };

export function expressPrices(lines: Line[], expressPercent: number, minimumOrderFils = 0): ExpressPrices {
  const { serviceFils, expressFils, totalFils } = totalsOf(lines);
  // Format 1's estimates leave out the top-up to the minimum, which their bills will have.
  const undiscounted = totalsOf(lines.filter(({ kind }) => kind !== "discount"));
  const topUpFils = Math.max(0, minimumOrderFils - undiscounted.serviceFils);
  const withoutFils = totalFils - expressFils + topUpFils;
  const surchargeFils = expressFils || shareOf(serviceFils + topUpFils, expressPercent, 100);
  return { withFils: withoutFils + surchargeFils, withoutFils };
}

type ShownBill = { lines: { kind: LineKind; amount: number | null }[] };
type ShownOrder = ShownBill & {
  quote: { offer: ShownBill | null } | null;
  express_percent: number;
  minimum_order: number;
};

/** The same for an order as the API shows it, or for its quote while that awaits an answer. */
export function shownExpressPrices(order: ShownOrder): ExpressPrices {
  const { lines } = order.quote?.offer ?? order;
  const inFils = lines.map(({ kind, amount }) => ({ kind, amountFils: amount && toFils(amount) }));
  return expressPrices(inFils, order.express_percent, toFils(order.minimum_order));
}
