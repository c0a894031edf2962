import { MapTiles } from "@hamper/domain/addresses/map-tiles";
import { success, successSchema } from "@hamper/domain/answer";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";

export function addressRoutes(api: Api, { config }: Installation): void {
  api.get(
    "/api/map",
    { config: { access: "public" }, schema: { response: { 200: successSchema(MapTiles) } } },
    async () => success(config.mapTiles),
  );
}
