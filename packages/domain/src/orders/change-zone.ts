import { m } from "@hamper/messages";
import { isSame } from "../merging/same.ts";
import { repriced } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import { isOpenFor } from "../scheduling/opening-hours.ts";
import { comesOn, type ZoneDays } from "../scheduling/zone-days.ts";
import { orderRates } from "../zones/order-rates.ts";
import { nameOfZone, ratesIn } from "../zones/rates-in.ts";
import type { LocalRates } from "../zones/zone.ts";
import { placeOf, zoneOf } from "../zones/zone-of.ts";
import type { Circumstances } from "./circumstances.ts";
import { withFlag, withoutFlag } from "./flags.ts";
import type { Order } from "./order.ts";
import { hasReached } from "./stages.ts";

/** A new area may be in another zone. The price stays, and a stop on a day with no van there is flagged until that is undone. */
export function followArea(before: Order, edited: Order, { settings, areas = [] }: Circumstances): Order {
  const area = edited.address?.area;
  if (area === before.address?.area) return edited;
  const zone = zoneOf(settings.zones, areas, { area });
  if (zone?.id === before.zone?.id) return edited;
  const moved = { ...edited, zone: nameOfZone(zone) };
  const open = [moved.pickup, moved.delivery].filter(({ outcome }) => !outcome);
  const isStrandedIn = (days: ZoneDays): boolean => open.some((leg) => !comesOn(days, leg));
  if (isStrandedIn(zone)) return withFlag(moved, "needs_rescheduling");

  // A second attempt may follow a failed one, and a closed hour stays closed: those keep the flag.
  const isMended =
    isStrandedIn(settings.zones.find(({ id }) => id === before.zone?.id)) &&
    open.every((leg) => leg.attempt === 1 && isOpenFor(settings, leg));
  return isMended ? withoutFlag(moved, "needs_rescheduling") : moved;
}

/** Once the laundry has left, a driver may be asking for the old amount. An order carried over keeps its old bill. */
export function canTakeZoneRates({ stage, source }: Pick<Order, "stage" | "source">): boolean {
  return source !== "carried_over" && !hasReached(stage, "out_for_delivery");
}

/** Prices the order by today's minimum, fee and free-above amount at its address. */
export function takeZoneRates(order: Order, { settings, areas = [] }: Circumstances): Order {
  if (!canTakeZoneRates(order)) throw new Refusal("status_conflict", m.zone_rates_too_late(), "zoneRates");
  const zone = zoneOf(settings.zones, areas, placeOf(order));
  const rates = orderRates(order.flow, ratesIn(zone, settings));
  return hasRates(order, rates) ? order : repriced({ ...order, ...rates, zone: nameOfZone(zone) });
}

export function hasRates(order: LocalRates, rates: LocalRates): boolean {
  return isSame(ratesIn(null, order), ratesIn(null, rates));
}
