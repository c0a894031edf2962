import { shareOf, toFils } from "../money/fils.ts";
import type { Totals } from "./totals.ts";

/** What an order comes to with express and without. Unlike an estimate, the first includes the surcharge. */
export type ExpressPrices = { withFils: number; withoutFils: number };

export function expressPrices(
  { serviceFils, expressFils, totalFils }: Pick<Totals, "serviceFils" | "expressFils" | "totalFils">,
  expressPercent: number,
): ExpressPrices {
  const withoutFils = totalFils - expressFils;
  return { withFils: withoutFils + (expressFils || shareOf(serviceFils, expressPercent, 100)), withoutFils };
}

type ShownOrder = {
  amounts: { services: number; express: number };
  total_amount: number;
  express_percent: number;
};

/** The same for an order as the API shows it. */
export function shownExpressPrices({ amounts, total_amount, express_percent }: ShownOrder): ExpressPrices {
  const [serviceFils, expressFils] = [toFils(amounts.services), toFils(amounts.express)];
  return expressPrices({ serviceFils, expressFils, totalFils: toFils(total_amount) }, express_percent);
}
