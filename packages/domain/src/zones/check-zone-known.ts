import { m } from "@hamper/messages";
import type { Address } from "../addresses/address.ts";
import { farPin } from "../addresses/far-pin.ts";
import { kmToArea } from "../addresses/nearest-area.ts";
import type { Area } from "../areas/area.ts";
import { areaLabel } from "../areas/area-label.ts";
import { areasNamed } from "../areas/find-area.ts";
import { Refusal } from "../refusal.ts";

type Place = Pick<Address, "area" | "location">;

/** Where a laundry has zones, a customer must say which one they are in. Staff and keys need not. */
export function checkZoneKnown(areas: readonly Area[], place: Place, part: string): void {
  const [problem] = Object.entries(zoneProblems(areas, place));
  if (problem) throw new Refusal("invalid", problem[1], `${part}.${problem[0]}`);
}

/** What keeps an address from having one zone, by the field at fault. */
export function zoneProblems(areas: readonly Area[], place: Place): Partial<Record<keyof Place, string>> {
  const area = place.area.trim();
  if (!area) return { area: m.zone_area_required() };
  const [named, ...namesakes] = areasNamed(areas, area);
  if (!named) return { area: m.zone_area_unlisted({ area }) };
  if (namesakes.some(({ zoneId }) => zoneId !== named.zoneId)) return { area: m.area_ambiguous({ area }) };

  const { location } = place;
  if (!location || !farPin(areas, { area, location })) return {};
  const [nearest = named] = areas.toSorted((a, b) => kmToArea(a, location) - kmToArea(b, location));
  return nearest.zoneId === named.zoneId
    ? {}
    : { location: m.zone_pin_elsewhere({ near: areaLabel(nearest), area }) };
}
