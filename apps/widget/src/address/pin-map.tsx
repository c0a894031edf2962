import { isInUae } from "@hamper/domain/areas/location";
import "leaflet/dist/leaflet.css";
import "./pin-map.css";
import type { Address } from "@hamper/domain/addresses/address";
import type { MapTiles } from "@hamper/domain/addresses/map-tiles";
import type { Area } from "@hamper/domain/areas/area";
import { findArea } from "@hamper/domain/areas/find-area";
import type { Location } from "@hamper/domain/areas/location";
import { m } from "@hamper/messages";
import * as L from "leaflet";
import { LocateFixed, MapPin } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../components/button.tsx";
import { Notice } from "../components/notice.tsx";
import { MapCredit } from "./map-credit.tsx";

/** From further away, a pin marks a district and not a door. */
const doorZoom = 16;

type Props = {
  tiles: MapTiles;
  address: Address;
  areas: Area[];
  /** Why the laundry does not collect from where the pin is. */
  unserved?: string;
  /** Null while the map is too far out, or blank, for the pin to mean anything. */
  onPin: (pin: Location | null) => void;
};

/** The pin stays in the middle and the map moves beneath it, by finger, mouse or arrow keys. */
export function PinMap({ tiles, address, areas, unserved, onPin }: Props): ReactNode {
  const canvas = useRef<HTMLElement>(null);
  const leaflet = useRef<L.Map>(null);
  const [start] = useState(() => startingView(address, areas));
  const [blank, setBlank] = useState(false);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!canvas.current) return;
    // Leaflet's zoom animation can outlive the map, and throws when it does.
    const map = L.map(canvas.current, {
      ...start,
      attributionControl: false,
      zoomControl: false,
      zoomAnimation: false,
    });
    let drawn = false;
    const report = (): void => {
      const { lat, lng } = map.getCenter().wrap();
      const pin = { lat: Number(lat.toFixed(6)), lng: Number(lng.toFixed(6)) };
      setProblem(isInUae(pin) ? undefined : m.address_pin_abroad());
      onPin(drawn && map.getZoom() >= doorZoom && isInUae(pin) ? pin : null);
    };
    L.control.zoom({ zoomInTitle: m.zoom_in(), zoomOutTitle: m.zoom_out() }).addTo(map);
    L.tileLayer(tiles.url, { minZoom: 6, maxZoom: 19 })
      .once("tileload", () => {
        drawn = true;
        setBlank(false);
        report();
      })
      .on("tileerror", () => setBlank(!drawn))
      .addTo(map);
    leaflet.current = map
      .on("moveend", report)
      .on("click", ({ latlng }) => map.setView(latlng, Math.max(map.getZoom(), doorZoom)))
      .on("locationerror", () => setProblem(m.address_locate_failed()));
    return () => {
      map.stopLocate().remove();
    };
  }, [tiles, start, onPin]);

  const warning = blank ? m.address_map_failed() : (problem ?? unserved);
  return (
    <>
      {warning ? <Notice tone="warning">{warning}</Notice> : <p className="muted">{m.address_map_hint()}</p>}
      <div className="pin-map" dir="ltr">
        <section ref={canvas} aria-label={m.address_map()} />
        <MapPin />
        <Button
          disabled={blank}
          onClick={() => leaflet.current?.locate({ setView: true, maxZoom: doorZoom + 1 })}
        >
          <LocateFixed />
          {m.address_locate()}
        </Button>
        <MapCredit tiles={tiles} />
      </div>
    </>
  );
}

/** The pin, else the chosen area, else the first area served. Never the device's location, unasked. */
function startingView({ location, area }: Address, areas: Area[]): L.MapOptions {
  if (location) return { center: location, zoom: doorZoom + 1 };
  const chosen = findArea(areas, area);
  const dubai = { latitude: 25.2, longitude: 55.27 };
  const { latitude, longitude } = chosen ?? areas.find(({ served }) => served) ?? dubai;
  return { center: [latitude, longitude], zoom: chosen ? 14 : 11 };
}
