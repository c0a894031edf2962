import { formatNumber } from "@hamper/domain/language/format-number";
import { formatPrice, shareOf } from "@hamper/domain/money/fils";
import type { Rate } from "@hamper/domain/overview/rates";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import type { Period } from "@hamper/domain/time/period";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";

/** To the nearest dirham, as a summary is read. The list behind it has the fils. */
export function formatRevenue(fils: number): string {
  return formatPrice(100 * shareOf(fils, 1, 100));
}

export function formatRate(rate: Rate): string {
  return rate ? `${formatNumber(rate.percent, { maximumFractionDigits: 1 })}%` : m.rating_none();
}

/** "1 – 11 Jan 2027". */
export function formatPeriod({ from, to }: Period): string {
  return dates({ year: "numeric" }).formatRange(new Date(from), new Date(to));
}

/** "11 Jan". */
export function formatDay(date: IsoDate): string {
  return dates().format(new Date(date));
}

function dates(options?: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const style = { day: "numeric", month: "short", timeZone: "UTC", numberingSystem: "latn" } as const;
  return new Intl.DateTimeFormat(`${getLocale()}-AE`, { ...style, ...options });
}
