import { offersOf } from "@hamper/domain/catalogue/offer";
import {
  type Availability,
  type AvailabilityQuery,
  deliveryDays,
  pickupDays,
} from "@hamper/domain/scheduling/availability";
import { readSlot } from "@hamper/domain/scheduling/read-slot";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { ZoneQuery } from "@hamper/domain/zones/zone-query";
import { getLocale } from "@hamper/messages/runtime";
import { gte } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { findZone } from "../../identity/partners/zones.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { legs } from "../records/tables.ts";
import { hourLoads } from "./hour-loads.ts";

export async function findAvailability(
  installation: Installation,
  partner: Partner,
  { flow, services, pickupDate, pickupTime = "09:00", ...place }: AvailabilityQuery & ZoneQuery,
): Promise<Availability> {
  const { id, settings } = partner;
  const now = installation.now();
  const unlimited = settings.stopsPerHour === null;
  const loads = unlimited ? [] : await hourLoads(installation.db, id, gte(legs.date, dubaiDate(now)));
  const diary = { ...settings, loads, zone: await findZone(installation.db, partner, place) };
  const cart = offersOf(settings.services, flow, getLocale()).filter((offer) =>
    services.split(",").includes(offer.id),
  );
  const pickup = pickupDate && readSlot("pickup", { date: pickupDate, time: pickupTime }, settings, now);
  return {
    now: now.toISOString(),
    pickup: pickupDays(flow, diary, now),
    delivery: pickup ? deliveryDays(flow, diary, now, pickup, cart) : [],
  };
}
