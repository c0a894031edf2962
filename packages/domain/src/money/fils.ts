import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";
import { formatNumber } from "../language/format-number.ts";

/** `numerator / denominator` of an amount, rounded half up. The only place where money is rounded. */
export function shareOf(fils: number, numerator: number, denominator: number): number {
  return Math.floor((2 * fils * numerator + denominator) / (2 * denominator));
}

export function toAed(fils: number): number {
  return fils / 100;
}

export function toFils(aed: number): number {
  // In floating point, 1.005 × 100 falls just short of 100.5.
  return Math.round(Number((aed * 100).toPrecision(15)));
}

/** A total: "AED 69.00". */
export function formatAed(fils: number, options?: { locale?: Locale }): string {
  return m.aed_amount({ amount: formatFigure(fils) }, options);
}

/** An amount under a heading that names the currency: "1,250.00". */
export function formatFigure(fils: number): string {
  return formatNumber(toAed(fils), { minimumFractionDigits: 2 });
}

/** A price as a list shows it: "AED 65", "AED 10.83". */
export function formatPrice(fils: number): string {
  return fils % 100 === 0 ? m.aed_amount({ amount: formatNumber(toAed(fils)) }) : formatAed(fils);
}
