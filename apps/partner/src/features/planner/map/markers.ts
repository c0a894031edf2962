import type { Location } from "@hamper/domain/areas/location";
import type { DayStop } from "@hamper/domain/planner/day";
import { placeKey } from "@hamper/domain/planner/roads";
import L from "leaflet";
import { textElement } from "../../../components/map/use-map.ts";

const markerPixels = 22;

export function stopIcon({ leg }: DayStop, label: string, colour: string, offset: L.Point): L.DivIcon {
  const html = textElement(
    label,
    `grid size-full place-items-center border border-surface font-semibold text-surface text-xs ${leg === "pickup" ? "rounded-full" : "rounded-sm"}`,
  );
  html.style.background = colour;
  const iconSize = L.point(markerPixels, markerPixels);
  return L.divIcon({ html, className: "", iconSize, iconAnchor: iconSize.divideBy(2).add(offset) });
}

/** Stops with no pin share their area's centre, so markers at one place are laid out in a spiral. */
export function spreader(shop: Location): (location: Location) => L.Point {
  const goldenAngle = 2.4;
  const counts = new Map([[placeKey(shop), 3]]);
  return (location) => {
    const earlier = counts.get(placeKey(location)) ?? 0;
    counts.set(placeKey(location), earlier + 1);
    const radius = 0.9 * markerPixels * Math.sqrt(earlier);
    return L.point(radius * Math.cos(earlier * goldenAngle), radius * Math.sin(earlier * goldenAngle));
  };
}

/** A dot, with whose van it is and how old that news is. */
export function vanMarker(location: Location, label: string, colour: string, opacity: number): L.Marker {
  const html = textElement("", "block size-full rounded-full border-2 border-surface shadow-lg");
  const name = textElement(
    label,
    "-translate-x-1/2 absolute bottom-full left-1/2 mb-1 whitespace-nowrap rounded-sm border bg-surface px-1.5 font-medium text-ink text-xs shadow-sm",
  );
  name.dir = document.dir;
  html.append(name);
  html.style.background = colour;
  const icon = L.divIcon({ html, className: "", iconSize: [16, 16] });
  return L.marker(location, { icon, opacity, keyboard: false, interactive: false, zIndexOffset: 1100 });
}
