import type { SameDay } from "./same-day.ts";

/** Slowest first. The two that cost more are also kinds of line on a bill. */
export const speeds = ["standard", "express", "same_day"] as const;
export type Speed = (typeof speeds)[number];
export type FastSpeed = Exclude<Speed, "standard">;

/** The partner's rates, or an order's own copy of them. */
export type SpeedRates = { expressPercent: number; sameDay: SameDay | null };

export const sameDayPromises = ["stands", "missed"] as const;

/** How an order stores its speed. A same-day promise is "missed" once the order has fallen to express. */
export type StoredSpeed = { express: boolean; sameDayPromise: (typeof sameDayPromises)[number] | null };

export function speedOf({ express, sameDayPromise }: StoredSpeed): Speed {
  if (sameDayPromise === "stands") return "same_day";
  return express ? "express" : "standard";
}

export function promiseOf(speed: Speed): StoredSpeed {
  return { express: speed === "express", sameDayPromise: speed === "same_day" ? "stands" : null };
}

export function percentAt(speed: Speed, { expressPercent, sameDay }: SpeedRates): number {
  return { standard: 0, express: expressPercent, same_day: sameDay?.percent ?? 0 }[speed];
}

/** What an order's own speed adds. Missing a promise never makes it dearer. */
export function surchargePercent(terms: StoredSpeed & SpeedRates): number {
  const percent = percentAt(speedOf(terms), terms);
  return terms.sameDayPromise ? Math.min(percent, percentAt("same_day", terms)) : percent;
}

export function isFaster(one: Speed, other: Speed): boolean {
  return speeds.indexOf(one) > speeds.indexOf(other);
}
