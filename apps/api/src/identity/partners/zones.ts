import type { Area } from "@hamper/domain/areas/area";
import { mergeChanges, type WithWas } from "@hamper/domain/merging/changes";
import type { Order } from "@hamper/domain/orders/order";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { placeAreas, zonesWithAreas } from "@hamper/domain/zones/edit-zones";
import { type Zone, type ZoneWithAreas, Zoning } from "@hamper/domain/zones/zone";
import { placeOfLeg, zoneOf } from "@hamper/domain/zones/zone-of";
import type { ZoneQuery } from "@hamper/domain/zones/zone-query";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import { areasOf, changeAreas } from "./areas.ts";
import { changeSettings, lockSettings } from "./change-settings.ts";
import { type Partner, partnerById } from "./partner.ts";

/** The areas, as far as zones need them: a laundry without zones is spared reading the list. */
export async function zonedAreas(db: Database, { id, settings }: Partner): Promise<Area[]> {
  return settings.zones.length > 0 ? areasOf(db, id) : [];
}

export async function findZone(db: Database, partner: Partner, query: ZoneQuery): Promise<Zone | null> {
  const areas = query.area ? await zonedAreas(db, partner) : [];
  return zoneOf(partner.settings.zones, areas, query);
}

/** The zone whose days each of an order's legs keeps to. */
export async function zonesOfLegs(
  db: Database,
  partner: Partner,
  order: Order,
): Promise<Record<LegKind, Zone | null>> {
  const areas = await zonedAreas(db, partner);
  const zoneFor = (kind: LegKind): Zone | null =>
    zoneOf(partner.settings.zones, areas, placeOfLeg(order, kind));
  return { pickup: zoneFor("pickup"), delivery: zoneFor("delivery") };
}

export async function listZones(db: Database, partner: Partner): Promise<ZoneWithAreas[]> {
  return zonesWithAreas(partner.settings.zones, await zonedAreas(db, partner));
}

/** Saves the zones' terms and their areas together, keeping what others have saved since the request's `was`. */
export function replaceZones(
  db: Database,
  partnerId: string,
  request: WithWas<Zoning>,
): Promise<ZoneWithAreas[]> {
  return db.transaction(async (tx) => {
    await lockSettings(tx, partnerId);
    await lockUntilCommit(tx, `areas of ${partnerId}`);
    const saved = { zones: await listZones(tx, await partnerById(tx, partnerId)) };
    const { zones } = mergeChanges(Zoning, saved, request);
    const areas = await changeAreas(tx, partnerId, (listed) => placeAreas(listed, zones));
    await changeSettings(tx, partnerId, { zones: zones.map(({ areaIds: _, ...zone }) => zone) });
    return zonesWithAreas(zones, areas);
  });
}
