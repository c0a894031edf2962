import { nameIn } from "@hamper/domain/language/name-in";
import { describeWeekdays, leavesOutDays } from "@hamper/domain/scheduling/zone-days";
import { zoneProblems } from "@hamper/domain/zones/check-zone-known";
import { describeRates } from "@hamper/domain/zones/describe-rates";
import type { ZoneQuery } from "@hamper/domain/zones/zone-query";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { areasQuery } from "../../../components/areas-query.ts";
import { Banner } from "../../../components/banner.tsx";
import { zonesQuery } from "../../../components/zones-query.ts";
import { useZone } from "./use-zone.ts";

/** What to tell a caller from this area, where the laundry has zones. */
export function ZoneTerms({ area }: { area: string }): ReactNode {
  const zone = useZone({ area });
  const areas = useQuery(areasQuery).data;
  const hasZones = useQuery(zonesQuery).data?.length;
  if (zone) return <Banner>{m.zone_named_terms({ zone: nameIn(zone), terms: describeRates(zone) })}</Banner>;
  if (!hasZones || !areas) return null;
  const isUnknown = zoneProblems(areas, { area, location: null }).area;
  return <p className="text-muted text-xs">{isUnknown ? m.zone_office_unknown() : m.zone_office_none()}</p>;
}

/** Beside the days that staff choose. */
export function ZoneDaysNote({ place }: { place: ZoneQuery }): ReactNode {
  const zone = useZone(place);
  if (!zone || !leavesOutDays(zone)) return null;
  return (
    <p className="text-muted">
      {m.zone_office_days({ zone: nameIn(zone), days: describeWeekdays(zone.weekdays) })}
    </p>
  );
}
