import * as v from "valibot";
import type { Location } from "../customers/address.ts";
import type { Day } from "./day.ts";
import type { RouteSettings } from "./route-settings.ts";

const Matrix = v.array(v.array(v.number()));

/** Whole metres and seconds between a day's places, read as `[from][to]`. */
export const Roads = v.object({ metres: Matrix, seconds: Matrix });
export type Roads = v.InferOutput<typeof Roads>;

/** Each distinct location of a day, the shop first. */
export function placesOf({ shop, vans, stops }: Day): Location[] {
  const all = [
    shop,
    ...vans.flatMap(({ onRoad }) => onRoad?.location ?? []),
    ...stops.flatMap(({ location }) => location ?? []),
  ];
  return [...new Map(all.map((place) => [placeKey(place), place])).values()];
}

export function placeKey({ lat, lng }: Location): string {
  return `${lat},${lng}`;
}

export function straightRoads(
  places: Location[],
  { detourFactor, speedKmh }: Pick<RouteSettings, "detourFactor" | "speedKmh">,
): Roads {
  const metres = places.map((from) => places.map((to) => Math.round(crowMetres(from, to) * detourFactor)));
  return {
    metres,
    seconds: metres.map((row) => row.map((distance) => Math.round((distance * 3.6) / speedKmh))),
  };
}

const earthRadiusMetres = 6_371_000;
const radians = Math.PI / 180;

function crowMetres(from: Location, to: Location): number {
  const haversine = (degrees: number): number => Math.sin((degrees * radians) / 2) ** 2;
  const narrowing = Math.cos(from.lat * radians) * Math.cos(to.lat * radians);
  const chord = Math.sqrt(haversine(to.lat - from.lat) + narrowing * haversine(to.lng - from.lng));
  return 2 * earthRadiusMetres * Math.asin(Math.min(1, chord));
}
