import { speedOf } from "@hamper/domain/catalogue/speed";
import { sameDayOpenTo } from "@hamper/domain/order-links/same-day-open-to";
import { speedAfterMove } from "@hamper/domain/order-links/speed-after-move";
import { hasReached } from "@hamper/domain/orders/stages";
import { type Availability, deliveryDays, pickupDays } from "@hamper/domain/scheduling/availability";
import { readSlot } from "@hamper/domain/scheduling/read-slot";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { addDays, dubaiDate, dubaiInstant } from "@hamper/domain/time/dubai-time";
import { and, gte, ne } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { zonesOfLegs } from "../../identity/partners/zones.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { legs } from "../../orders/records/tables.ts";
import { hourLoads } from "../../orders/scheduling/hour-loads.ts";
import type { Installation } from "../../platform/installation/installation.ts";

type Question = { pickupDate?: string; pickupTime?: string };

/** Where an order can move to. Deliveries follow the pickup that is named, or else the order's own. */
export async function otherSlots(
  installation: Installation,
  partner: Partner,
  order: StoredOrder,
  { pickupDate: date, pickupTime: time }: Question,
): Promise<Availability> {
  const { id, settings } = partner;
  const now = installation.now();
  const today = dubaiDate(now);
  // The order's own places do not count against it.
  const others = and(gte(legs.date, today), ne(legs.orderId, order.id));
  const loads = settings.stopsPerHour === null ? [] : await hourLoads(installation.db, id, others);
  const zones = await zonesOfLegs(installation.db, partner, order);
  const sameDay = sameDayOpenTo(order, settings, now);
  const diary = { ...settings, expressPercent: order.expressPercent, sameDay, loads, zone: zones.pickup };

  // A pickup at the end of the bookable days, as a series' is, must be able to move later too.
  const first = pickupDays(order.flow, diary, now);
  const next = addDays(first.at(-1)?.date ?? today, 1);
  const needsMore = workingDay(order.pickup) >= addDays(next, -2);
  const more = needsMore
    ? pickupDays(order.flow, diary, dubaiInstant(next)).filter(({ date }) => date >= next)
    : [];

  const pickup = date && time ? readSlot("pickup", { date, time }, settings, now) : order.pickup;
  const stillToClean = hasReached(order.stage, "ready") ? [] : order.services;
  return {
    now: now.toISOString(),
    pickup: [...first, ...more],
    delivery: deliveryDays(order.flow, { ...diary, zone: zones.delivery }, now, pickup, stillToClean).map(
      (day) => {
        const speed = speedAfterMove(order, speedOf(order), { pickup, delivery: day });
        return {
          ...day,
          express: day.express && speed === "express",
          sameDay: day.sameDay && speed === "same_day",
        };
      },
    ),
  };
}
