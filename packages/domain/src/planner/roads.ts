import type { Location } from "../areas/location.ts";
import { itemAt } from "../solver/item-at.ts";
import type { Matrix } from "../solver/problem.ts";
import type { Approach, Day, DayStop } from "./day.ts";

/** Whole metres and seconds between a day's places, read as `[from][to]`. */
export type Roads = { metres: Matrix; seconds: Matrix };

type Pace = Pick<Day, "detourFactor" | "speedKmh">;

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

/** Finds a location's index among the day's places. A stop that has none is counted as at the shop. */
export function placeFinder(day: Day): (location: Location | null | undefined) => number {
  const places = new Map(placesOf(day).map((place, index) => [placeKey(place), index]));
  return (location) => places.get(placeKey(location ?? day.shop)) ?? 0;
}

/** Straight lines, but for the drives that a road server has measured. It asks nobody, so any screen can time a route. */
export function knownRoads(day: Day): Roads {
  const roads = straightRoads(placesOf(day), day);
  const placeOf = placeFinder(day);
  const locations = new Map(day.stops.map(({ id, location }) => [id, location]));
  for (const { location, approach } of day.stops) {
    const from = approach && (approach.from ? locations.get(approach.from) : day.shop);
    if (!from || !location) continue;
    itemAt(roads.metres, placeOf(from))[placeOf(location)] = approach.metres;
    itemAt(roads.seconds, placeOf(from))[placeOf(location)] = approach.seconds;
  }
  return roads;
}

/** The drive to each stop of a route, from the one before it or from the shop. */
export function approachesOn(day: Day, roads: Roads, route: DayStop[]): Approach[] {
  const placeOf = placeFinder(day);
  return route.map(({ location }, position) => {
    const from = route[position - 1];
    const read = (matrix: Matrix): number =>
      itemAt(itemAt(matrix, placeOf(from?.location)), placeOf(location));
    return { from: from?.id ?? null, metres: read(roads.metres), seconds: read(roads.seconds) };
  });
}

export function metresApart(one: Location, other: Location): number {
  return crowMetres(pointOnGlobe(one), pointOnGlobe(other));
}

export function straightRoads(
  places: Location[],
  { detourFactor, speedKmh }: Pace,
): Record<keyof Roads, number[][]> {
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
