import { success, successSchema } from "@hamper/domain/answer";
import { Settings, SettingsPatch } from "@hamper/domain/partners/settings";
import { StorefrontStatus } from "@hamper/domain/partners/storefront-status";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { changeSettings } from "../partners/change-settings.ts";
import { verificationMode } from "../partners/verification-mode.ts";
import { areaRoutes } from "./area-routes.ts";
import { logoRoutes } from "./logo-routes.ts";
import { serviceRoutes } from "./service-routes.ts";

export function settingsRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;
  areaRoutes(api, installation);
  logoRoutes(api, installation);
  serviceRoutes(api, installation);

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
