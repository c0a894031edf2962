import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { placeAt, searchPlaces } from "./find-places.ts";

export function addressRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/map", () => installation.config.mapTiles);

  api.handle("GET /api/places", async ({ caller, query }, reply) => {
    const places = await searchPlaces(installation, caller.partner.id, query.q);
    // Deleting a letter asks an earlier question again.
    reply.header("cache-control", "private, max-age=600");
    return places;
  });

  api.handle("GET /api/places/at", ({ caller, query }) => placeAt(installation, caller.partner.id, query));
}
