import { m } from "@hamper/messages";
import { formatPrice } from "../money/fils.ts";
import { describeWeekdays, leavesOutDays } from "../scheduling/zone-days.ts";
import type { LocalRates } from "./zone.ts";

/** What a customer is told of a zone or, with no weekdays, of the general terms. */
export function describeRates(rates: LocalRates & { weekdays?: number[] }): string {
  const { weekdays, minimumOrderFils } = rates;
  return [
    weekdays && leavesOutDays({ weekdays }) && m.zone_told_days({ days: describeWeekdays(weekdays) }),
    minimumOrderFils > 0 && m.booking_minimum_note({ minimum: formatPrice(minimumOrderFils) }),
    describeFee(rates),
  ]
    .filter(Boolean)
    .join(" ");
}

function describeFee({ deliveryFeeFils, freeDeliveryAboveFils: aboveFils }: LocalRates): string {
  if (deliveryFeeFils === 0 || aboveFils === 0) return m.zone_told_free();
  const fee = formatPrice(deliveryFeeFils);
  return aboveFils === null
    ? m.zone_told_fee({ fee })
    : m.zone_told_fee_until({ fee, amount: formatPrice(aboveFils) });
}
