import { success, successSchema } from "@hamper/domain/answer";
import { Flow } from "@hamper/domain/catalogue/flow";
import { Offer, offersOf } from "@hamper/domain/catalogue/offer";
import { Settings, SettingsPatch } from "@hamper/domain/partners/settings";
import * as v from "valibot";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { areaRoutes } from "./area-routes.ts";
import { changeSettings } from "./change-settings.ts";
import { logoRoutes } from "./logo-routes.ts";

export function partnerRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  areaRoutes(api, installation);
  logoRoutes(api, installation);

  api.get(
    "/api/services",
    {
      config: { access: "public" },
      schema: { querystring: v.object({ flow: Flow }), response: { 200: successSchema(v.array(Offer)) } },
    },
    async ({ caller, query }) => success(offersOf(caller.partner.settings.services, query.flow)),
  );

  api.get(
    "/api/settings",
    { config: { access: "orders" }, schema: { response: { 200: successSchema(Settings) } } },
    async ({ caller }) => success(caller.partner.settings),
  );

  api.patch(
    "/api/settings",
    {
      config: { access: "settings" },
      schema: { body: SettingsPatch, response: { 200: successSchema(Settings) } },
    },
    async ({ caller, body }) => success(await changeSettings(db, caller.partner.id, body)),
  );
}
