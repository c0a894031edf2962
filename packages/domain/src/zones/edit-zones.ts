import { m } from "@hamper/messages";
import type { Area } from "../areas/area.ts";
import { areaLabel } from "../areas/area-label.ts";
import { Refusal } from "../refusal.ts";
import type { Zone, ZoneWithAreas } from "./zone.ts";

export function zonesWithAreas(zones: readonly Zone[], areas: readonly Area[]): ZoneWithAreas[] {
  return zones.map((zone) => ({
    ...zone,
    areaIds: areas.filter(({ zoneId }) => zoneId === zone.id).map(({ id }) => id),
  }));
}

/** Adds the zone or replaces it, and takes its areas out of the others. */
export function withZone(zones: readonly ZoneWithAreas[], zone: ZoneWithAreas): ZoneWithAreas[] {
  const taken = new Set(zone.areaIds);
  const edited = zones.map((other) =>
    other.id === zone.id ? zone : { ...other, areaIds: other.areaIds.filter((id) => !taken.has(id)) },
  );
  return edited.includes(zone) ? edited : [...edited, zone];
}

/** The area list with each area in the zone that lists it, and the others in none. */
export function placeAreas(areas: readonly Area[], zones: readonly ZoneWithAreas[]): Area[] {
  const listed = new Map(areas.map((area) => [area.id, area]));
  const placed = new Map<string, ZoneWithAreas>();
  for (const [index, zone] of zones.entries()) {
    const field = `zones.${index}.areaIds`;
    for (const id of zone.areaIds) {
      const [area, other = zone] = [listed.get(id), placed.get(id)];
      if (!area) throw new Refusal("invalid", m.zone_area_unknown({ id }), field);
      if (other !== zone) {
        const names = { area: areaLabel(area), first: other.name, second: zone.name };
        throw new Refusal("conflict", m.zone_area_twice(names), field);
      }
      placed.set(id, zone);
    }
  }
  return areas.map(({ zoneId: _, ...area }) => {
    const zone = placed.get(area.id);
    return zone ? { ...area, zoneId: zone.id } : area;
  });
}
