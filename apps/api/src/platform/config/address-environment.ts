import type { MapTiles } from "@hamper/domain/addresses/map-tiles";
import * as v from "valibot";

export const openStreetMap: MapTiles = {
  url: "https://tile.openstreetmap.org/{z}/{x}/{y}.png",
  attribution: "© OpenStreetMap contributors",
};

export const AddressEnvironment = v.object({
  PHOTON_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (url) => /^https?:\/\/[^?#@]+$/.test(url) && URL.canParse(url),
        "Please give the server's address, such as http://photon.internal:2322",
      ),
      v.transform((url) => url.replace(/(\/api)?\/?$/, "")),
    ),
  ),
  MAP_TILE_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (url) =>
          /^https?:\/\/(\{s\}\.)?[\w.-]+(:\d+)?\//.test(url) &&
          ["{z}", "{x}", "{y}"].every((part) => url.includes(part)),
        "Please give an address such as https://tiles.example.com/{z}/{x}/{y}.png",
      ),
    ),
    openStreetMap.url,
  ),
  MAP_ATTRIBUTION: v.optional(v.string(), openStreetMap.attribution),
});

export type AddressServices = { photonUrl: string | undefined; mapTiles: MapTiles };

export function addressServicesOf(environment: v.InferOutput<typeof AddressEnvironment>): AddressServices {
  return {
    photonUrl: environment.PHOTON_URL,
    mapTiles: { url: environment.MAP_TILE_URL, attribution: environment.MAP_ATTRIBUTION },
  };
}
