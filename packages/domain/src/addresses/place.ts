import * as v from "valibot";
import { Location } from "../areas/location.ts";
import { line } from "../input/fields.ts";
import { maxAddressLength } from "./address.ts";

/** A spot on the map, with as much of its address as is known. `area` is an `areaLabel`, or blank. */
export const Place = v.object({ street: v.string(), area: v.string(), location: Location });
export type Place = v.InferOutput<typeof Place>;

/** Shorter text matches half the country, so it is not looked up. */
export const minSearchLength = 3;

export const PlaceSearch = v.object({ q: line(maxAddressLength) });

const Degrees = v.pipe(v.string(), v.decimal(), v.transform(Number));
export const Pin = v.object({
  lat: v.pipe(Degrees, Location.entries.lat),
  lng: v.pipe(Degrees, Location.entries.lng),
});
