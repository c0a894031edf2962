import { formatList } from "@hamper/domain/language/format-list";
import { nameIn } from "@hamper/domain/language/name-in";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { type Dated, workingDay } from "@hamper/domain/scheduling/slot";
import { comesOn, describeWeekdays, leavesOutDays } from "@hamper/domain/scheduling/zone-days";
import { describeDate } from "@hamper/domain/time/describe-time";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import { zoneProblems } from "@hamper/domain/zones/check-zone-known";
import { describeRates } from "@hamper/domain/zones/describe-rates";
import { type Placed, placeOfLeg } from "@hamper/domain/zones/zone-of";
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

type Stops = { order: Placed; chosen: Partial<Record<LegKind, Dated>> };

/** One note for an order's stops, or one for each address. */
export function LegDaysNotes({ order, chosen }: Stops): ReactNode {
  const kinds = legKinds.filter((kind) => chosen[kind]);
  const groups: LegKind[][] = order.deliveryAddress ? kinds.map((kind) => [kind]) : [kinds];
  return groups.map((group) => (
    <ZoneDaysNote
      key={group.join()}
      place={placeOfLeg(order, group[0] ?? "pickup")}
      chosen={group.flatMap((kind) => chosen[kind] ?? [])}
    />
  ));
}

/** Beside the days that staff choose, so that they hear of one with no van before they promise it. */
export function ZoneDaysNote({ place, chosen }: { place: ZoneQuery; chosen: Dated[] }): ReactNode {
  const zone = useZone(place);
  if (!zone || !leavesOutDays(zone)) return null;
  const words = { zone: nameIn(zone), days: describeWeekdays(zone.weekdays) };
  const missed = chosen.filter((slot) => isRealDate(slot.date) && !comesOn(zone, slot));
  if (missed.length === 0) return <p className="text-muted">{m.zone_office_days(words)}</p>;
  const dates = formatList([...new Set(missed.map((slot) => describeDate(workingDay(slot))))]);
  return <Banner tone="warning">{m.zone_office_no_van({ ...words, dates })}</Banner>;
}
