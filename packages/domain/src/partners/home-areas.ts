import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import type { Area } from "../areas/area.ts";
import { emirates } from "../areas/emirates.ts";
import { nameIn } from "../language/name-in.ts";
import { describeAreas } from "../zones/describe-areas.ts";
import { describeRates } from "../zones/describe-rates.ts";
import { orderRates } from "../zones/order-rates.ts";
import type { HomeContent } from "./home-content.ts";
import type { Settings } from "./settings.ts";

export function homeAreas(areas: Area[]): HomeContent["areas"] {
  const { compare } = new Intl.Collator(getLocale());
  return emirates
    .map((emirate) => {
      const listed = areas.filter((area) => area.emirate === emirate);
      const names = listed.filter(({ served }) => served).map((area) => nameIn(area));
      return { emirate, whole: names.length === listed.length, names: names.sort(compare) };
    })
    .filter(({ names }) => names.length > 0);
}

/** What applies where, on the seven-step flow's terms, as everything on the home page is. */
export function homeZones(areas: Area[], settings: Settings): HomeContent["zones"] {
  const served = areas.filter((area) => area.served);
  const zones = settings.zones.flatMap((zone) => {
    const own = served.filter(({ zoneId }) => zoneId === zone.id);
    if (own.length === 0) return [];
    return { id: zone.id, name: nameIn(zone), areas: describeAreas(own, areas), terms: describeRates(zone) };
  });
  const hasRest = served.some(({ zoneId }) => !zones.some(({ id }) => id === zoneId));
  if (settings.zones.length === 0 || !hasRest) return zones;
  const terms = describeRates(orderRates("seven-step", { ...settings, zone: null }));
  return [...zones, { id: "", name: m.zones_elsewhere(), areas: "", terms }];
}
