import { m } from "@hamper/messages";
import * as v from "valibot";
import { shareOf } from "../money/fils.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import { dubaiDate, type IsoDate } from "../time/dubai-time.ts";

/** It holds for orders delivered from `since` on, in place of whatever was set before it. */
export type Rate = { basisPoints: number; since: IsoDate };

/** A change in what an order has sold for. `delivered` is 1 for its handover, and -1 when that is taken back. */
export type Sale = { at: Date; delivered: number; salesFils: number };

/**
 * The commission on each of one order's sales, oldest first. A later credit gives commission back at the rate of the
 * handover, and the order's whole is rounded once.
 */
export function commissionsOn(sales: Sale[], rates: Rate[]): number[] {
  let [basisPoints, soldFils, chargedFils] = [0, 0, 0];
  return sales.map(({ at, delivered, salesFils }) => {
    if (delivered > 0) basisPoints = rates.findLast(({ since }) => since <= dubaiDate(at))?.basisPoints ?? 0;
    soldFils += salesFils;
    const fils = shareOf(soldFils, basisPoints, 10_000) - chargedFils;
    chargedFils += fils;
    return fils;
  });
}

/** `rates` are in the order in which they were set. None starts in the future, so the last is today's. */
export function currentPercent(rates: Rate[]): number {
  return (rates.at(-1)?.basisPoints ?? 0) / 100;
}

export function toBasisPoints(percent: number): number {
  return Math.round(percent * 100);
}

const message = (): string => m.channel_percent_invalid();

export const Percent = v.pipe(
  v.number(),
  v.minValue(0, message),
  v.maxValue(100, message),
  v.check((percent) => toBasisPoints(percent) / 100 === percent, message),
);

export const RateRequest = v.object({ percent: Percent, since: CalendarDate, expectedPercent: v.number() });
export type RateRequest = v.InferOutput<typeof RateRequest>;
