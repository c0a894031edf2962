import "leaflet/dist/leaflet.css";
import type { MapTiles } from "@hamper/domain/addresses/map-tiles";
import type { Location } from "@hamper/domain/areas/location";
import { m } from "@hamper/messages";
import * as L from "leaflet";
import { House, Truck } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { MapCredit } from "../../../address/map-credit.tsx";

const framing: L.FitBoundsOptions = { padding: [40, 40], maxZoom: 16, animate: false };

/** It frames itself, and takes no gestures, so a thumb that lands on it still scrolls the page. */
const still: L.MapOptions = {
  attributionControl: false,
  zoomControl: false,
  zoomAnimation: false,
  zoomSnap: 0.5,
  boxZoom: false,
  doubleClickZoom: false,
  dragging: false,
  keyboard: false,
  scrollWheelZoom: false,
  touchZoom: false,
};

type Props = { tiles: MapTiles; van: Location; door: Location | null };

/** The van, and the customer's own pin if they have one. */
export function VanMap({ tiles, van, door }: Props): ReactNode {
  const canvas = useRef<HTMLDivElement>(null);
  const leaflet = useRef<L.Map>(null);
  const [faces] = useState(() => ({
    van: document.createElement("span"),
    door: document.createElement("span"),
  }));

  useEffect(() => {
    if (!canvas.current) return;
    const map = L.map(canvas.current, still);
    L.tileLayer(tiles.url, { maxZoom: 19 }).addTo(map);
    leaflet.current = map;
    return () => {
      map.remove();
    };
  }, [tiles]);

  useEffect(() => {
    const map = leaflet.current;
    if (!map) return;
    const vanMarker = marker(van, faces.van, "van-marker", 36).setZIndexOffset(1000);
    const markers = L.featureGroup(
      door ? [marker(door, faces.door, "door-marker", 30), vanMarker] : [vanMarker],
    );
    const frame = (): L.Map => map.fitBounds(markers.getBounds(), framing);
    frame().on("resize", frame).addLayer(markers);
    return () => {
      map.off("resize", frame).removeLayer(markers);
    };
  }, [van, door, faces]);

  return (
    <>
      <div ref={canvas} role="img" aria-label={m.link_van_map()} />
      {createPortal(<Truck />, faces.van)}
      {createPortal(<House />, faces.door)}
      <MapCredit tiles={tiles} />
    </>
  );
}

function marker(at: Location, html: HTMLElement, className: string, size: number): L.Marker {
  const icon = L.divIcon({ html, className, iconSize: [size, size] });
  return L.marker(at, { icon, interactive: false, keyboard: false });
}
