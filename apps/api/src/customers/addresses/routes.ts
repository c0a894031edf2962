import { MapTiles } from "@hamper/domain/addresses/map-tiles";
import { Pin, Place, PlaceSearch } from "@hamper/domain/addresses/place";
import { success, successSchema } from "@hamper/domain/answer";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { placeAt, searchPlaces } from "./find-places.ts";

export function addressRoutes(api: Api, installation: Installation): void {
  const config = { access: "public" } as const;

  api.get("/api/map", { config, schema: { response: { 200: successSchema(MapTiles) } } }, async () =>
    success(installation.config.mapTiles),
  );

  api.get(
    "/api/places",
    { config, schema: { querystring: PlaceSearch, response: { 200: successSchema(v.array(Place)) } } },
    async ({ caller, query }, reply) => {
      const places = await searchPlaces(installation, caller.partner.id, query.q);
      // Deleting a letter asks an earlier question again.
      reply.header("cache-control", "private, max-age=600");
      return success(places);
    },
  );

  api.get(
    "/api/places/at",
    { config, schema: { querystring: Pin, response: { 200: successSchema(Place) } } },
    async ({ caller, query }) => success(await placeAt(installation, caller.partner.id, query)),
  );
}
