import { shareOf } from "../money/fils.ts";
import { sumOf } from "../sum-of.ts";
import type { BillLine, LineKind } from "./bill-line.ts";

export const tipPercents = [0, 5, 10, 15] as const;

export type Totals = {
  /** The work, topped up to the minimum, less any discount. Express, same day and the tip are shares of it. */
  serviceFils: number;
  expressFils: number;
  sameDayFils: number;
  tipFils: number;
  deliveryFeeFils: number;
  totalFils: number;
};

/** Adds up a bill's lines. It prices nothing. */
export function totalsOf(lines: Pick<BillLine, "kind" | "amountFils">[]): Totals {
  const of = (kind: LineKind): number => sumOfLines(lines.filter((line) => line.kind === kind));
  const [expressFils, sameDayFils] = [of("express"), of("same_day")];
  const [tipFils, deliveryFeeFils] = [of("tip"), of("delivery_fee")];
  const totalFils = sumOfLines(lines);
  const serviceFils = totalFils - expressFils - sameDayFils - tipFils - deliveryFeeFils;
  return { serviceFils, expressFils, sameDayFils, tipFils, deliveryFeeFils, totalFils };
}

export function sumOfLines(lines: Pick<BillLine, "amountFils">[]): number {
  return sumOf(lines, ({ amountFils }) => amountFils ?? 0);
}

/** Prices include 5% VAT. */
export function includedVatFils(taxedFils: number): number {
  return shareOf(taxedFils, 5, 105);
}
