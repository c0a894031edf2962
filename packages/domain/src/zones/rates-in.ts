import type { LocalRates, Zone, ZoneName } from "./zone.ts";

/** The rates that apply in a zone, or in none. */
export function ratesIn(zone: Zone | null, general: LocalRates): LocalRates & { zone: Zone | null } {
  const { minimumOrderFils, deliveryFeeFils, freeDeliveryAboveFils } = zone ?? general;
  return { minimumOrderFils, deliveryFeeFils, freeDeliveryAboveFils, zone };
}

export function nameOfZone(zone: ZoneName | null): ZoneName | null {
  return zone && { id: zone.id, name: zone.name, nameAr: zone.nameAr };
}
