import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "../input/digits.ts";
import { typedNumber } from "../input/typed-number.ts";
import { shareOf } from "../money/fils.ts";
import { amountAsTyped, TypedAmount } from "../money/typed-amount.ts";
import { type PriceRow, pricesOf } from "./price-row.ts";

export const roundingSteps = [1, 25, 50, 100, 500] as const;

/** A negative `percent` lowers. */
export type Raise = { serviceIds: string[]; percent: number; stepFils: number };

export type RaisedPrice = { row: PriceRow; serviceId: string; fromFils: number; toFils: number };

const invalid = (): string => m.grid_percent_invalid();

/** "10", "7,5%", "-5". */
export const TypedPercent = v.pipe(
  v.string(),
  v.transform((typed) => /^([-−+]?)(.*)$/s.exec(plainDigits(typed).trim()) ?? []),
  v.transform(([, sign = "", size = ""]) => ({ lowers: /[-−]/.test(sign), size })),
  v.object({
    lowers: v.boolean(),
    size: typedNumber({ decimals: 2, unit: /^[%٪]$/, unreadable: invalid, tooPrecise: invalid }),
  }),
  v.transform(({ lowers, size }) => (lowers ? -size : size)),
  v.check((percent) => percent !== 0 && percent >= -90 && percent <= 200, invalid),
);

/** Rounded to the nearest step, but never to nothing, and never against the direction that was asked for. */
export function raisePrice(fils: number, { percent, stepFils }: Omit<Raise, "serviceIds">): number {
  const rounded = shareOf(fils, 10_000 + Math.round(percent * 100), 10_000 * stepFils) * stepFils;
  if (rounded === 0) return fils;
  return percent > 0 ? Math.max(fils, rounded) : Math.min(fils, rounded);
}

/** Every readable price under those services, with what it would become. */
export function raisedPrices(rows: PriceRow[], raise: Raise): RaisedPrice[] {
  return rows.flatMap((row) =>
    pricesOf(row).flatMap(([serviceId, typed]) => {
      if (!raise.serviceIds.includes(serviceId)) return [];
      const read = v.safeParse(TypedAmount, typed);
      if (!read.success) return [];
      return [{ row, serviceId, fromFils: read.output, toFils: raisePrice(read.output, raise) }];
    }),
  );
}

export function withRaisedPrices(rows: PriceRow[], raised: RaisedPrice[]): PriceRow[] {
  const prices = new Map<string, PriceRow["prices"]>();
  for (const { row, serviceId, toFils } of raised)
    prices.set(row.id, { ...(prices.get(row.id) ?? row.prices), [serviceId]: amountAsTyped(toFils) });
  return rows.map((row) => ({ ...row, prices: prices.get(row.id) ?? row.prices }));
}
