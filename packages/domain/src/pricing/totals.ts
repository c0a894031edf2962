import type { Flow } from "../catalogue/flow.ts";
import { shareOf } from "../money/fils.ts";
import { sumOf } from "../sum-of.ts";

export const expressPercent = 50;
export const tipPercents = [0, 5, 10, 15] as const;

export type Charges = { serviceFils: number; express: boolean; tipPercent: number; deliveryFeeFils: number };

export type Totals = {
  serviceFils: number;
  expressFils: number;
  tipFils: number;
  deliveryFeeFils: number;
  totalFils: number;
};

/** Express and the tip are shares of the service subtotal. Each line rounds once. */
export function totalsOf({ serviceFils, express, tipPercent, deliveryFeeFils }: Charges): Totals {
  const expressFils = express ? shareOf(serviceFils, expressPercent, 100) : 0;
  const tipFils = shareOf(serviceFils, tipPercent, 100);
  const totalFils = serviceFils + expressFils + tipFils + deliveryFeeFils;
  return { serviceFils, expressFils, tipFils, deliveryFeeFils, totalFils };
}

export function deliveryFeeOf(flow: Flow, settings: { deliveryFeeFils: number }): number {
  return flow === "five-step" ? settings.deliveryFeeFils : 0;
}

export function sumOfBasePrices(services: { priceFils: number }[]): number {
  return sumOf(services, (service) => service.priceFils);
}

/** Prices include 5% VAT, worked out once on the total. A tip carries none. */
export function includedVatFils({ totalFils, tipFils }: Pick<Totals, "totalFils" | "tipFils">): number {
  return shareOf(totalFils - tipFils, 5, 105);
}
