import * as v from "valibot";

/** Where every map gets its tiles: a Leaflet template, and the credit (plain text) that must stay visible. */
export const MapTiles = v.object({ url: v.string(), attribution: v.string() });
export type MapTiles = v.InferOutput<typeof MapTiles>;
