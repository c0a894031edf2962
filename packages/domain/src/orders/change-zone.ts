import { m } from "@hamper/messages";
import { isSame } from "../merging/same.ts";
import { repriced } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import { legAddress } from "../scheduling/leg-address.ts";
import { isOpenFor } from "../scheduling/opening-hours.ts";
import { comesOn } from "../scheduling/zone-days.ts";
import { orderRates } from "../zones/order-rates.ts";
import { nameOfZone, ratesIn } from "../zones/rates-in.ts";
import type { LocalRates, Zone } from "../zones/zone.ts";
import { placeOf, placeOfLeg, zoneOf } from "../zones/zone-of.ts";
import type { Circumstances } from "./circumstances.ts";
import { withFlag, withoutFlag } from "./flags.ts";
import type { Leg } from "./leg.ts";
import type { Order } from "./order.ts";
import { hasReached } from "./stages.ts";

/** A new area may be in another zone. The price stays, and a stop on a day with no van there is flagged until that is undone. */
export function followArea(before: Order, edited: Order, { settings, areas = [] }: Circumstances): Order {
  const { zones } = settings;
  const area = edited.address?.area;
  const zone = area === before.address?.area ? before.zone : nameOfZone(zoneOf(zones, areas, { area }));
  const moved = zone?.id === before.zone?.id ? edited : { ...edited, zone };

  const open = [moved.pickup, moved.delivery].filter(({ outcome }) => !outcome);
  const zoneNow = ({ kind }: Leg): Zone | null => zoneOf(zones, areas, placeOfLeg(moved, kind));
  const zoneBefore = ({ kind }: Leg): Zone | null | undefined =>
    legAddress(before, kind) === before.address
      ? zones.find(({ id }) => id === before.zone?.id)
      : zoneOf(zones, areas, placeOfLeg(before, kind));
  const rezoned = open
    .filter(({ kind }) => legAddress(moved, kind)?.area !== legAddress(before, kind)?.area)
    .filter((leg) => zoneNow(leg)?.id !== zoneBefore(leg)?.id);
  if (rezoned.some((leg) => !comesOn(zoneNow(leg), leg))) return withFlag(moved, "needs_rescheduling");

  // A second attempt may follow a failed one, and a closed hour stays closed: those keep the flag.
  const isMended =
    rezoned.some((leg) => !comesOn(zoneBefore(leg), leg)) &&
    open.every((leg) => leg.attempt === 1 && isOpenFor(settings, leg) && comesOn(zoneNow(leg), leg));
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
