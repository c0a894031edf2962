import type { Area } from "../areas/area.ts";
import { areasNamed } from "../areas/find-area.ts";
import { type Addresses, legAddress } from "../scheduling/leg-address.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import type { ZoneQuery } from "./zone-query.ts";

/**
 * The zone of the area that is named, or null where the general terms apply: for an area in no zone, and for a
 * name that areas in different zones share. The query's `zone` counts only if no listed area is named.
 */
export function zoneOf<Zone extends { id: string }>(
  zones: readonly Zone[],
  areas: readonly Area[],
  { area = "", zone }: ZoneQuery,
): Zone | null {
  const named = areasNamed(areas, area.trim());
  return (
    zones.find(({ id }) => (named.length > 0 ? named.every(({ zoneId }) => zoneId === id) : id === zone)) ??
    null
  );
}

/** Where an order is now. One whose area has since been renamed or removed stays in the zone that it was in. */
export function placeOf(order: { address: { area: string } | null; zone: { id: string } | null }): ZoneQuery {
  return { area: order.address?.area, zone: order.zone?.id };
}

export type Placed = Addresses<{ area: string }> & { zone: { id: string } | null };

/** Whose days a leg keeps to. The zone that the order remembers is its pickup address's alone. */
export function placeOfLeg(order: Placed, kind: LegKind): ZoneQuery {
  const address = legAddress(order, kind);
  return address === order.address ? placeOf(order) : { area: address?.area };
}
