import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { verificationMode } from "../partners/verification-mode.ts";
import { mergeSettings, wholeSettings } from "../partners/whole-settings.ts";
import { areaRoutes } from "./area-routes.ts";
import { pictureRoutes } from "./picture-routes.ts";
import { priceListRoutes } from "./price-list-routes.ts";
import { serviceRoutes } from "./service-routes.ts";

export function settingsRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;
  areaRoutes(api, installation);
  pictureRoutes(api, installation);
  priceListRoutes(api, installation);
  serviceRoutes(api, installation);

  api.handle("GET /api/settings", (request) => wholeSettings(db, request, request.caller.partner.settings));

  api.handle("GET /api/settings/storefront", ({ caller }) => {
    const { logoUrl, settings } = caller.partner;
    return { logoUrl, verification: verificationMode(config, { ...settings, verifyPhones: true }) };
  });

  api.handle("PATCH /api/settings", async ({ caller, query, body }) =>
    wholeSettings(db, { caller, query }, await mergeSettings(db, caller.partner.id, body)),
  );
}
