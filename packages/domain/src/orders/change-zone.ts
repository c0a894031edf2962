import { m } from "@hamper/messages";
import { isSame } from "../merging/same.ts";
import { repriced } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import { comesOn } from "../scheduling/zone-days.ts";
import { orderRates } from "../zones/order-rates.ts";
import { nameOfZone, ratesIn } from "../zones/rates-in.ts";
import type { LocalRates } from "../zones/zone.ts";
import { placeOf, zoneOf } from "../zones/zone-of.ts";
import type { Circumstances } from "./circumstances.ts";
import { withFlag } from "./flags.ts";
import type { Order } from "./order.ts";
import { hasReached } from "./stages.ts";

/** A new area may be in another zone. The price stays, and a stop on a day with no van there is flagged. */
export function followArea(before: Order, edited: Order, { settings, areas = [] }: Circumstances): Order {
  const area = edited.address?.area;
  if (area === before.address?.area) return edited;
  const zone = zoneOf(settings.zones, areas, { area });
  if (zone?.id === before.zone?.id) return edited;
  const moved = { ...edited, zone: nameOfZone(zone) };
  const isStranded = [moved.pickup, moved.delivery].some((leg) => !leg.outcome && !comesOn(zone, leg));
  return isStranded ? withFlag(moved, "needs_rescheduling") : moved;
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
