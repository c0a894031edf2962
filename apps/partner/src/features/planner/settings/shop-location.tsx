import { areaLabel } from "@hamper/domain/areas/area-label";
import type { Location } from "@hamper/domain/areas/location";
import { RouteSettings } from "@hamper/domain/planner/route-settings";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { LeafletMouseEvent } from "leaflet";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import * as v from "valibot";
import { areasQuery } from "../../../components/areas-query.ts";
import type { Fields } from "../../../components/form/binding.ts";
import { SelectField } from "../../../components/form/fields.tsx";
import { NumberField } from "../../../components/form/number-fields.tsx";
import { mapClasses, shopMarker, useMap } from "../../../components/map/use-map.ts";
import { Section } from "../../../components/section.tsx";

const streetZoom = 13;

export function ShopLocation({ values: { shop }, field, set }: Fields<RouteSettings>): ReactNode {
  const { data: areas = [] } = useQuery(areasQuery);
  const chosen = areas.find(({ latitude, longitude }) => latitude === shop?.lat && longitude === shop.lng);
  const options = areas
    .map((area) => ({ value: area.id, label: areaLabel(area) }))
    .toSorted((a, b) => a.label.localeCompare(b.label));

  function chooseArea(id: string): void {
    const area = areas.find((candidate) => candidate.id === id);
    if (area) set("shop", { lat: area.latitude, lng: area.longitude });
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
          onChange={chooseArea}
        />
        {shop && (
          <>
            <NumberField {...field("shop.lat")} label={m.latitude()} />
            <NumberField {...field("shop.lng")} label={m.longitude()} />
          </>
        )}
      </div>
      <ShopMap
        shop={v.is(RouteSettings.entries.shop, shop) ? shop : null}
        onChoose={(location) => set("shop", location)}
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

  const { lat, lng } = shop ?? {};
  useEffect(() => {
    if (!map || lat === undefined || lng === undefined) return;
    const marker = shopMarker({ lat, lng }).addTo(map);
    map.setView({ lat, lng }, Math.max(map.getZoom(), streetZoom), { animate: false });
    return () => void marker.remove();
  }, [map, lat, lng]);

  return <section ref={attach} dir="ltr" aria-label={m.shifts_shop_map()} className={`${mapClasses} h-64`} />;
}
