import * as v from "valibot";
import type { Location } from "../areas/location.ts";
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
  const points = places.map(pointOnGlobe);
  const metres = points.map((from) => points.map((to) => Math.round(crowMetres(from, to) * detourFactor)));
  return {
    metres,
    seconds: metres.map((row) => row.map((distance) => Math.round((distance * 3.6) / speedKmh))),
  };
}

const earthRadiusMetres = 6_371_000;
const radians = Math.PI / 180;

/** On a sphere of radius 1. Working this out once a place spares every pair its sines and cosines. */
type Point = { x: number; y: number; z: number };

function pointOnGlobe({ lat, lng }: Location): Point {
  const narrowing = Math.cos(lat * radians);
  return {
    x: narrowing * Math.cos(lng * radians),
    y: narrowing * Math.sin(lng * radians),
    z: Math.sin(lat * radians),
  };
}

function crowMetres(from: Point, to: Point): number {
  const chord = Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2 + (from.z - to.z) ** 2);
  return 2 * earthRadiusMetres * Math.asin(Math.min(1, chord / 2));
}
