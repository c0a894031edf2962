import { shareOf, toFils } from "../money/fils.ts";
import type { BillLine, LineKind } from "./bill-line.ts";
import { totalsOf } from "./totals.ts";

/** What a bill comes to with express and without. Unlike an estimate, the first includes the surcharge. */
export type ExpressPrices = { withFils: number; withoutFils: number };

export function expressPrices(
  lines: Pick<BillLine, "kind" | "amountFils">[],
  expressPercent: number,
): ExpressPrices {
  const { serviceFils, expressFils, totalFils } = totalsOf(lines);
  const withoutFils = totalFils - expressFils;
  return { withFils: withoutFils + (expressFils || shareOf(serviceFils, expressPercent, 100)), withoutFils };
}

type ShownBill = { lines: { kind: LineKind; amount: number | null }[] };
type ShownOrder = ShownBill & {
  quote: { offer: ShownBill | null } | null;
  topped_up: ShownBill | null;
  express_percent: number;
};

/** The same for an order as the API shows it, or for its quote while that awaits an answer. */
export function shownExpressPrices(order: ShownOrder): ExpressPrices {
  const { lines } = order.quote?.offer ?? order.topped_up ?? order;
  const inFils = lines.map(({ kind, amount }) => ({ kind, amountFils: amount && toFils(amount) }));
  return expressPrices(inFils, order.express_percent);
}
