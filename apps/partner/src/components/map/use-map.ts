import { api } from "../../api.ts";
import "./map.css";
import { attributionParts } from "@hamper/domain/addresses/map-tiles";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import L from "leaflet";
import { useCallback, useEffect, useState } from "react";

const wholeUae = { center: { lat: 24.9, lng: 55.2 }, zoom: 8 };

export const mapClasses = "office-map isolate rounded-md border";

/** A Leaflet map in the element that is given the returned ref. It works before its tiles, and without: the third value says that none would load. */
export function useMap(): [
  L.Map | undefined,
  (element: HTMLElement | null) => (() => void) | undefined,
  boolean,
] {
  const [map, setMap] = useState<L.Map>();
  const [drawn, setDrawn] = useState<boolean>();
  const { data: tiles, isError } = useQuery({ queryKey: ["map"], queryFn: () => api("GET /api/map") });

  const attach = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    // The wheel is left to scroll the page. An animated zoom would outlive a map that has been removed.
    const created = L.map(element, {
      ...wholeUae,
      maxZoom: 18,
      zoomSnap: 0.5,
      zoomControl: false,
      scrollWheelZoom: false,
      zoomAnimation: false,
    });
    created.attributionControl.setPrefix(false);
    L.control.zoom({ zoomInTitle: m.zoom_in(), zoomOutTitle: m.zoom_out() }).addTo(created);
    L.control.scale({ imperial: false }).addTo(created);
    const resizing = new ResizeObserver(() => created.invalidateSize());
    resizing.observe(element);
    setMap(created);
    return (): void => {
      resizing.disconnect();
      created.remove();
    };
  }, []);

  useEffect(() => {
    if (!map || !tiles) return;
    const layer = L.tileLayer(tiles.url, { attribution: attributionHtml(tiles.attribution) }).addTo(map);
    layer.on({ tileload: () => setDrawn(true), tileerror: () => setDrawn((earlier) => earlier ?? false) });
    return () => void layer.remove();
  }, [map, tiles]);

  return [map, attach, drawn === false || (isError && !tiles)];
}

function attributionHtml(attribution: string): string {
  const elements = attributionParts(attribution).map(({ text, href }) =>
    href
      ? Object.assign(document.createElement("a"), {
          textContent: text,
          href,
          target: "_blank",
          rel: "noreferrer",
        })
      : textElement(text),
  );
  return elements.map(({ outerHTML }) => outerHTML).join("");
}

/** Leaflet reads a string as HTML, so words reach it as an element. */
export function textElement(text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement("span"), { textContent: text, className });
}

export function shopMarker(location: L.LatLngLiteral): L.Marker {
  const html = textElement(
    m.planner_shop(),
    "-translate-1/2 absolute whitespace-nowrap rounded-sm border-2 border-surface bg-ink px-1.5 font-semibold text-surface text-xs",
  );
  const icon = L.divIcon({ html, className: "", iconSize: [0, 0] });
  return L.marker(location, { icon, keyboard: false, interactive: false, zIndexOffset: 1000 });
}
