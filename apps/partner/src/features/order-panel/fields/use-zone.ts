import type { Zone } from "@hamper/domain/zones/zone";
import { zoneOf } from "@hamper/domain/zones/zone-of";
import type { ZoneQuery } from "@hamper/domain/zones/zone-query";
import { useQuery } from "@tanstack/react-query";
import { areasQuery } from "../../../components/areas-query.ts";
import { zonesQuery } from "../../../components/zones-query.ts";

/** Null where the general terms apply, and undefined until that is known. */
export function useZone(place: ZoneQuery): Zone | null | undefined {
  const zones = useQuery(zonesQuery).data;
  const areas = useQuery({ ...areasQuery, enabled: Boolean(zones?.length) }).data;
  if (zones?.length === 0) return null;
  return zones && areas && zoneOf(zones, areas, place);
}
