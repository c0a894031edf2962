import { roundPin } from "@hamper/domain/addresses/typed-pin";
import type { Area } from "@hamper/domain/areas/area";
import type { Location } from "@hamper/domain/areas/location";
import { m } from "@hamper/messages";
import L from "leaflet";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId } from "react";
import { mapClasses, textElement, useMap } from "../../../components/map/use-map.ts";

type Props = {
  pin: Location | null;
  /** The area that the address names, which is marked too. */
  area: Area | null;
  areaName: string;
  /** The pin is far from the area, so the map shows both. */
  showBoth: boolean;
  onPin: (pin: Location) => void;
};

const [doorZoom, areaZoom] = [16, 14];
const steps: Record<string, L.PointTuple> = {
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
};

/** A click, a drag or the arrow keys move the pin. */
export function PinMap({ pin, area, areaName, showBoth, onPin }: Props): ReactNode {
  const [map, attach, blank] = useMap();
  const hintId = useId();
  const [lat, lng] = [pin?.lat, pin?.lng];
  const place = useEffectEvent((at: L.LatLng) => {
    onPin(roundPin(at.wrap()));
    // From far out a click marks a district and not a door, so the map closes in for a second one.
    if (map && map.getZoom() < areaZoom) map.setView(at, areaZoom, { animate: false });
  });
  const frame = useEffectEvent((shown: L.Map, centre: Location | null) => {
    if (pin && centre && showBoth)
      shown.fitBounds(L.latLngBounds([pin, centre]), { padding: [48, 40], animate: false });
    else if (pin) shown.setView(pin, doorZoom, { animate: false });
    else if (centre) shown.setView(centre, areaZoom, { animate: false });
  });

  useEffect(() => {
    if (!map) return;
    const listeners = { click: ({ latlng }: L.LeafletMouseEvent): void => place(latlng) };
    map.on(listeners).keyboard.disable();
    return () => void map.off(listeners);
  }, [map]);

  useEffect(() => {
    if (!map) return;
    const centre = area && { lat: area.latitude, lng: area.longitude };
    frame(map, centre);
    const label =
      centre && L.marker(centre, { icon: areaIcon(areaName), keyboard: false, interactive: false });
    label?.addTo(map);
    return () => void label?.remove();
  }, [map, area, areaName]);

  useEffect(() => {
    if (!map || lat === undefined || lng === undefined) return;
    const marker = L.marker(
      { lat, lng },
      { icon: pinIcon(), draggable: true, keyboard: false, zIndexOffset: 1000 },
    );
    marker.on("dragend", () => place(marker.getLatLng())).addTo(map);
    if (map.getBounds().contains({ lat, lng }))
      map.panInside({ lat, lng }, { padding: [32, 32], animate: false });
    else map.setView({ lat, lng }, doorZoom, { animate: false });
    return () => void marker.remove();
  }, [map, lat, lng]);

  function nudge(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (!map || !step) return;
    event.preventDefault();
    const from = map.project(pin ?? map.getCenter());
    onPin(roundPin(map.unproject(from.add(L.point(step).multiplyBy(event.shiftKey ? 8 : 1)))));
  }

  return (
    <>
      <div
        ref={attach}
        role="application"
        dir="ltr"
        aria-label={m.pin_map()}
        aria-describedby={hintId}
        onKeyDown={nudge}
        className={`${mapClasses} h-48`}
      />
      <p id={hintId} className="text-muted text-xs">
        {blank ? m.pin_map_blank() : m.pin_map_hint()}
      </p>
    </>
  );
}

function pinIcon(): L.DivIcon {
  const html = textElement(
    "",
    "block size-6 rotate-45 rounded-full rounded-br-none border-2 border-surface bg-brand shadow-sm",
  );
  return L.divIcon({ html, className: "", iconSize: [24, 24], iconAnchor: [12, 29] });
}

function areaIcon(name: string): L.DivIcon {
  const html = textElement(
    name,
    "-translate-x-1/2 absolute whitespace-nowrap rounded-sm border bg-surface px-1.5 text-muted text-xs",
  );
  return L.divIcon({ html, className: "", iconSize: [0, 0] });
}
