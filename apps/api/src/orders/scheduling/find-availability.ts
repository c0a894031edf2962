import { offersOf } from "@hamper/domain/catalogue/offer";
import {
  type Availability,
  type AvailabilityQuery,
  deliveryDays,
  pickupDays,
} from "@hamper/domain/scheduling/availability";
import { readSlot } from "@hamper/domain/scheduling/read-slot";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { getLocale } from "@hamper/messages/runtime";
import { gte } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { legs } from "../records/tables.ts";
import { hourLoads } from "./hour-loads.ts";

export async function findAvailability(
  installation: Installation,
  { id, settings }: Partner,
  { flow, services, pickupDate, pickupTime = "09:00" }: AvailabilityQuery,
): Promise<Availability> {
  const now = installation.now();
  const unlimited = settings.stopsPerHour === null;
  const loads = unlimited ? [] : await hourLoads(installation.db, id, gte(legs.date, dubaiDate(now)));
  const diary = { ...settings, loads };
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
