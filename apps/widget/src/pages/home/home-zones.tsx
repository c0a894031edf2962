import "./home-zones.css";
import type { Area } from "@hamper/domain/areas/area";
import { nameIn } from "@hamper/domain/language/name-in";
import { describeAreas } from "@hamper/domain/zones/describe-areas";
import { describeRates } from "@hamper/domain/zones/describe-rates";
import { orderRates } from "@hamper/domain/zones/order-rates";
import type { Zone } from "@hamper/domain/zones/zone";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { storefront } from "../../storefront.ts";

export async function fetchZones(): Promise<Zone[]> {
  return storefront.zoned ? api("GET /api/zones") : [];
}

/** The seven-step flow's terms, as everywhere on this page. */
export function termsIn(zones: Zone[], zoneId?: string): string {
  return describeRates(zones.find(({ id }) => id === zoneId) ?? orderRates("seven-step", storefront));
}

/** What applies where: each zone that has an area that is served, and then the rest. */
export function HomeZones({ zones, areas }: { zones: Zone[]; areas: Area[] }): ReactNode {
  const served = areas.filter((area) => area.served);
  const hasRest = served.some(({ zoneId }) => !zones.some(({ id }) => id === zoneId));
  return (
    <dl className="home-zones">
      {zones.map((zone) => {
        const own = served.filter(({ zoneId }) => zoneId === zone.id);
        return (
          own.length > 0 && (
            <div key={zone.id}>
              <dt>
                <bdi>{nameIn(zone)}</bdi> <small>{describeAreas(own, areas)}</small>
              </dt>
              <dd>{describeRates(zone)}</dd>
            </div>
          )
        );
      })}
      {hasRest && (
        <div>
          <dt>{m.zones_elsewhere()}</dt>
          <dd>{termsIn(zones)}</dd>
        </div>
      )}
    </dl>
  );
}
