import { success, successSchema } from "@hamper/domain/answer";
import { Flow } from "@hamper/domain/catalogue/flow";
import { Offer, offersOf } from "@hamper/domain/catalogue/offer";
import { Settings, SettingsPatch } from "@hamper/domain/partners/settings";
import { StorefrontStatus } from "@hamper/domain/partners/storefront-status";
import * as v from "valibot";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { verificationMode } from "../verification/verification-mode.ts";
import { areaRoutes } from "./area-routes.ts";
import { changeSettings } from "./change-settings.ts";
import { logoRoutes } from "./logo-routes.ts";

export function partnerRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;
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

  api.get(
    "/api/settings/storefront",
    { config: { access: "settings" }, schema: { response: { 200: successSchema(StorefrontStatus) } } },
    async ({ caller }) => {
      const { logoUrl, settings } = caller.partner;
      return success({
        logoUrl,
        verification: verificationMode(config, { ...settings, verifyPhones: true }),
      });
    },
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
