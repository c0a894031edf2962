import { areaLabel } from "@hamper/domain/areas/area-label";
import type { Location } from "@hamper/domain/areas/location";
import { RouteSettings } from "@hamper/domain/planner/route-settings";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { LeafletMouseEvent } from "leaflet";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import * as v from "valibot";
import { areasQuery } from "../../../components/areas-query.ts";
import { SelectField } from "../../../components/form/fields.tsx";
import { NumberField } from "../../../components/form/number-fields.tsx";
import { Section } from "../../../components/section.tsx";
import type { Draft } from "../../../components/settings/use-draft.ts";
import { mapClasses, shopMarker, useMap } from "../map/use-map.ts";

const streetZoom = 13;

export function ShopLocation({ values: { shop }, edit }: Draft<RouteSettings>): ReactNode {
  const { data: areas = [] } = useQuery(areasQuery);
  const chosen = areas.find(({ latitude, longitude }) => latitude === shop?.lat && longitude === shop.lng);
  const options = areas
    .map((area) => ({ value: area.id, label: areaLabel(area) }))
    .toSorted((a, b) => a.label.localeCompare(b.label));

  function chooseArea(id: string): void {
    const area = areas.find((candidate) => candidate.id === id);
    if (area) edit({ shop: { lat: area.latitude, lng: area.longitude } });
  }

  return (
    <Section title={m.planner_shop()}>
      <p className="text-muted">{m.shifts_shop_hint()}</p>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <SelectField
          label={m.shifts_shop_area()}
          className="col-span-2"
          value={chosen?.id ?? ""}
          options={[{ value: "", label: m.shifts_shop_choose(), disabled: true }, ...options]}
          onChange={({ target }) => chooseArea(target.value)}
        />
        {shop && (
          <>
            <NumberField
              name="shop.lat"
              label={m.latitude()}
              value={shop.lat}
              onChange={(lat) => edit({ shop: { ...shop, lat } })}
            />
            <NumberField
              name="shop.lng"
              label={m.longitude()}
              value={shop.lng}
              onChange={(lng) => edit({ shop: { ...shop, lng } })}
            />
          </>
        )}
      </div>
      <ShopMap
        shop={v.is(RouteSettings.entries.shop, shop) ? shop : null}
        onChoose={(location) => edit({ shop: location })}
      />
    </Section>
  );
}

function ShopMap({
  shop,
  onChoose,
}: {
  shop: Location | null;
  onChoose: (location: Location) => void;
}): ReactNode {
  const [map, attach] = useMap();
  const choose = useEffectEvent(({ latlng: { lat, lng } }: LeafletMouseEvent) =>
    onChoose({ lat: Number(lat.toFixed(5)), lng: Number(lng.toFixed(5)) }),
  );

  useEffect(() => {
    const listeners = { click: (event: LeafletMouseEvent): void => choose(event) };
    map?.on(listeners);
    return () => void map?.off(listeners);
  }, [map]);

  useEffect(() => {
    if (!map || !shop) return;
    const marker = shopMarker(shop).addTo(map);
    map.setView(shop, Math.max(map.getZoom(), streetZoom), { animate: false });
    return () => void marker.remove();
  }, [map, shop]);

  return <section ref={attach} dir="ltr" aria-label={m.shifts_shop_map()} className={`${mapClasses} h-64`} />;
}
