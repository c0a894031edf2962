import type { Location } from "@hamper/domain/areas/location";
import type { Day, DayStop } from "@hamper/domain/planner/day";
import { placeKey, placesOf } from "@hamper/domain/planner/roads";
import type { TimedRoute } from "@hamper/domain/planner/time-routes";
import { m } from "@hamper/messages";
import L from "leaflet";
import { type ReactNode, useEffect } from "react";
import { mapClasses, shopMarker, textElement, useMap } from "../../../components/map/use-map.ts";
import { routeColour } from "../route-colour.ts";

type Props = {
  /** The map is fitted to the day, so this should change only with the places in it. */
  day: Day;
  routes: TimedRoute[];
  leftOut: DayStop[];
  /** The van whose route stands out. */
  highlighted: number | undefined;
  onChoose: (stop: DayStop) => void;
};

export function RouteMap({ day, routes, leftOut, highlighted, onChoose }: Props): ReactNode {
  const [map, attach] = useMap();

  useEffect(() => {
    map?.fitBounds(L.latLngBounds(placesOf(day)), { padding: [36, 36], maxZoom: 14, animate: false });
  }, [map, day]);

  useEffect(() => {
    if (!map) return;
    const layers = L.layerGroup([shopMarker(day.shop)]).addTo(map);
    const offsetAt = spreader(day.shop);
    const mark = (stop: DayStop, label: string, colour: string, opacity: number): void => {
      if (!stop.location) return;
      L.marker(stop.location, {
        icon: stopIcon(label, colour, offsetAt(stop.location)),
        keyboard: false,
        opacity,
      })
        .bindTooltip(textElement(`${stop.reference} · ${stop.address}`))
        .on("click", () => onChoose(stop))
        .addTo(layers);
    };

    for (const [index, { van, stops }] of routes.entries()) {
      const opacity = highlighted === undefined || highlighted === index ? 1 : 0.2;
      const path = [
        van.onRoad?.location ?? day.shop,
        ...stops.flatMap(({ stop }) => stop.location ?? []),
        day.shop,
      ];
      L.polyline(path, {
        color: routeColour(index),
        weight: 3,
        opacity: opacity * 0.8,
        interactive: false,
      }).addTo(layers);
      for (const [position, { stop }] of stops.entries())
        mark(stop, String(position + 1), routeColour(index), opacity);
    }
    for (const stop of leftOut) mark(stop, "!", "var(--muted)", 1);
    return () => void layers.remove();
  }, [map, day, routes, leftOut, highlighted, onChoose]);

  return (
    <section
      ref={attach}
      dir="ltr"
      aria-label={m.planner_map()}
      className={`${mapClasses} h-80 lg:h-[calc(var(--screen)-21rem)] lg:min-h-96`}
    />
  );
}

const markerPixels = 22;

function stopIcon(label: string, colour: string, offset: L.Point): L.DivIcon {
  const html = textElement(
    label,
    "grid size-full place-items-center rounded-full border border-surface font-semibold text-surface text-xs",
  );
  html.style.background = colour;
  const iconSize = L.point(markerPixels, markerPixels);
  return L.divIcon({ html, className: "", iconSize, iconAnchor: iconSize.divideBy(2).add(offset) });
}

/** Stops with no pin share their area's centre, so markers at one place are laid out in a spiral. */
function spreader(shop: Location): (location: Location) => L.Point {
  const goldenAngle = 2.4;
  const counts = new Map([[placeKey(shop), 3]]);
  return (location) => {
    const earlier = counts.get(placeKey(location)) ?? 0;
    counts.set(placeKey(location), earlier + 1);
    const radius = 0.9 * markerPixels * Math.sqrt(earlier);
    return L.point(radius * Math.cos(earlier * goldenAngle), radius * Math.sin(earlier * goldenAngle));
  };
}
