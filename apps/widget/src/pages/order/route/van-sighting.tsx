import "./van-sighting.css";
import type { MapTiles } from "@hamper/domain/addresses/map-tiles";
import type { Location } from "@hamper/domain/areas/location";
import type { ShownVan } from "@hamper/domain/order-links/route-progress";
import { describeVanAge, isVanFresh } from "@hamper/domain/order-links/van-age";
import { type ReactNode, useEffect, useState } from "react";
import { api } from "../../../api.ts";
import { useLoaded } from "../../../use-loaded.ts";

const tickMs = 10_000;

type Props = { van: ShownVan; door: Location | null };

/** The van on a map, and how long ago it was there. A map that will not load is left out. */
export function VanSighting({ van, door }: Props): ReactNode {
  const { data: map, error } = useLoaded(loadMap);
  const ageMs = useAgeMs(van);
  if (error || !isVanFresh(ageMs)) return null;
  return (
    <figure className="van-sighting screen-only">
      <div dir="ltr">{map && <map.VanMap tiles={map.tiles} van={van.location} door={door} />}</div>
      <figcaption className="muted">{describeVanAge(ageMs)}</figcaption>
    </figure>
  );
}

/** It goes on ageing while no fresher answer comes. */
function useAgeMs(van: ShownVan): number {
  const [waited, setWaited] = useState({ van, ms: 0 });
  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(() => setWaited({ van, ms: Date.now() - since }), tickMs);
    return () => clearInterval(timer);
  }, [van]);
  return van.ageMs + (waited.van === van ? waited.ms : 0);
}

async function loadMap(): Promise<typeof import("./van-map.tsx") & { tiles: MapTiles }> {
  const [{ VanMap }, tiles] = await Promise.all([import("./van-map.tsx"), api("GET /api/map")]);
  return { VanMap, tiles };
}
