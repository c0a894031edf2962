import * as v from "valibot";

export const Location = v.object({
  lat: v.pipe(v.number(), v.minValue(-90), v.maxValue(90)),
  lng: v.pipe(v.number(), v.minValue(-180), v.maxValue(180)),
});
export type Location = v.InferOutput<typeof Location>;

/** A box around the country, in degrees. It catches swapped or mistyped coordinates, and a phone that is abroad. */
export const uaeBounds = { south: 22.5, north: 26.5, west: 51, east: 56.5 };

export function isInUae({ lat, lng }: Location): boolean {
  const { south, north, west, east } = uaeBounds;
  return south <= lat && lat <= north && west <= lng && lng <= east;
}
