import { percentAt, type Speed, type SpeedRates } from "../catalogue/speed.ts";
import { shareOf, toFils } from "../money/fils.ts";
import type { BillLine, LineKind } from "./bill-line.ts";
import { totalsOf } from "./totals.ts";

type Line = Pick<BillLine, "kind" | "amountFils">;

/** What a bill comes to at each speed, in fils. Unlike an estimate, these include the surcharge. */
export type SpeedPrices = Record<Speed, number>;

export function speedPrices(lines: Line[], rates: SpeedRates & { minimumOrderFils: number }): SpeedPrices {
  const { serviceFils, expressFils, sameDayFils, totalFils } = totalsOf(lines);
  // Format 1's estimates leave out the top-up to the minimum, which their bills will have.
  const undiscounted = totalsOf(lines.filter(({ kind }) => kind !== "discount"));
  const topUpFils = Math.max(0, rates.minimumOrderFils - undiscounted.serviceFils);
  const standard = totalFils - expressFils - sameDayFils + topUpFils;
  const at = (speed: Speed, billedFils: number): number =>
    standard + (billedFils || shareOf(serviceFils + topUpFils, percentAt(speed, rates), 100));
  return { standard, express: at("express", expressFils), same_day: at("same_day", sameDayFils) };
}

type ShownBill = { lines: { kind: LineKind; amount: number | null }[] };
type ShownOrder = ShownBill & {
  quote: { offer: ShownBill | null } | null;
  express_percent: number;
  same_day_terms: SpeedRates["sameDay"];
  minimum_order: number;
};

/** The same for an order as the API shows it, or for its quote while that awaits an answer. */
export function shownSpeedPrices(order: ShownOrder): SpeedPrices {
  const { lines } = order.quote?.offer ?? order;
  const inFils = lines.map(({ kind, amount }) => ({ kind, amountFils: amount && toFils(amount) }));
  return speedPrices(inFils, {
    expressPercent: order.express_percent,
    sameDay: order.same_day_terms,
    minimumOrderFils: toFils(order.minimum_order),
  });
}
