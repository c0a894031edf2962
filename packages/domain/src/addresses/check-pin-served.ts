import { m } from "@hamper/messages";
import type { Area } from "../areas/area.ts";
import { areaLabel } from "../areas/area-label.ts";
import type { Location } from "../areas/location.ts";
import { Refusal } from "../refusal.ts";
import { kmToArea } from "./nearest-area.ts";

/** Areas have a centre but no outline, so near a border the customer has the benefit of the doubt. */
const doubtKm = 1.5;

export function checkPinServed(areas: readonly Area[], pin: Location | null, part: string): void {
  const reason = whyPinNotServed(areas, pin);
  if (reason) throw new Refusal("invalid", reason, `${part}.location`);
}

/** The driver goes to the pin, whatever area is named. It must not be clearly nearer to one that is not served. */
export function whyPinNotServed(areas: readonly Area[], pin: Location | null): string | undefined {
  if (!pin) return undefined;
  const nearestFirst = areas.map((area) => ({ area, km: kmToArea(area, pin) })).sort((a, b) => a.km - b.km);
  const [nearest] = nearestFirst;
  if (!nearest || nearestFirst.some(({ area, km }) => area.served && km <= nearest.km + doubtKm))
    return undefined;
  return m.area_pin_not_served({ area: areaLabel(nearest.area) });
}
